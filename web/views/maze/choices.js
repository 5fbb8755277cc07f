// The lists that the pickers offer, with the reason beside each entry that does not apply.

import catalogue from "../../generated/catalogue.json";
import { t } from "../../locales/index.js";
import { whyNotGenerator, whyNotSolver } from "../../state/options.js";
import { factsOf } from "../../state/run.js";
import { keys, run } from "../../state/session.js";

/** @param {{id: string, group: string}} entry @param {string | null} reason */
const choice = ({ id, group }, reason) => ({
  value: id,
  label: t(`name.${id}`),
  group: t(`group.${group}`),
  whyNot: reason && t(reason),
});

export const generatorChoices = () =>
  catalogue.generators.map((entry) => choice(entry, whyNotGenerator(entry, keys.value)));

export function solverChoices() {
  const facts = run.value && factsOf(run.value);
  return catalogue.solvers.map((entry) =>
    choice(entry, facts && whyNotSolver(entry, keys.value, facts)),
  );
}

/** @param {string} prefix of the texts' keys @param {string[]} values */
export const worded = (prefix, values) =>
  values.map((value) => ({ value, label: t(`${prefix}.${value}`) }));
