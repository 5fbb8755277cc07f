import { t } from "../../locales/index.js";
import { solverOf } from "../../state/keys.js";
import { controlKeys } from "../../state/setup.js";
import { Button, Check, Select } from "../../ui/controls.jsx";
import { bound, boundSwitch } from "../maze/binding.js";
import { solverChoices } from "../maze/choices.js";
import { solveWith } from "./actions.jsx";

/** @param {string} letters @returns {string[]} every order of them */
const orders = (letters) =>
  letters
    ? [...letters].flatMap((first) =>
        orders(letters.replace(first, "")).map((rest) => first + rest),
      )
    : [""];

export function SolverControls() {
  const solver = solverOf(controlKeys.value);
  const orderChoices = orders("URDL").map((value) => ({
    value,
    label: [...value].map((letter) => t(`direction.${letter}`)).join(t("comma")),
  }));
  return (
    <>
      <h2>{t("solver")}</h2>
      <Select
        label={t("algorithm")}
        choices={solverChoices()}
        hint={t(`about.${solver.id}`)}
        value={solver.id}
        onChange={solveWith}
      />
      <Button kind="primary" onClick={() => solveWith(solver.id)}>
        {t("solve")}
      </Button>
      <details>
        <summary>{t("moreSolver")}</summary>
        <Select label={t("order")} choices={orderChoices} {...bound("order", "URDL")} />
        <Check label={t("diagonal")} {...boundSwitch("diagonal")} />
      </details>
    </>
  );
}
