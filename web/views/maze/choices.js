// The lists that the pickers offer, with the reason beside each entry that does not apply.

import catalogue from "../../generated/catalogue.json";
import { t } from "../../locales/index.js";
import { whyNot } from "./binding.js";
import { choicesOf } from "./OptionControl.jsx";

/** @template {{classic: boolean}} T @param {T[]} entries */
export const classicFirst = (entries) =>
  entries.toSorted((a, b) => Number(b.classic) - Number(a.classic));

/** @param {string} key @param {{id: string, group: string, classic: boolean}[]} entries */
const choicesFor = (key, entries) =>
  classicFirst(entries).map(({ id, group, classic }) => ({
    value: id,
    label: t(`name.${id}`),
    group: t(`group.${classic ? "classic" : group}`),
    whyNot: whyNot(`${key}.${id}`),
  }));

export const generatorChoices = () => choicesFor("gen", catalogue.generators);
export const solverChoices = () => choicesFor("solver", catalogue.solvers);
export const levelChoices = () =>
  choicesOf("graded").map(({ value }) => ({ value, label: t(`level.${value}`) }));
