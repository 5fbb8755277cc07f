import { t } from "../../locales/index.js";
import { wantsStillness } from "../../state/appearance.js";
import { solverOf } from "../../state/keys.js";
import { allowsDiagonals } from "../../state/options.js";
import { factsOf } from "../../state/run.js";
import { change, keys, run } from "../../state/session.js";
import { Button, Check, Select } from "../../ui/controls.jsx";
import { bound, boundSwitch } from "../maze/binding.js";
import { solverChoices } from "../maze/choices.js";
import { carvingLength, player } from "./playback.js";

/** @param {string} letters @returns {string[]} every order of them */
const orders = (letters) =>
  letters
    ? [...letters].flatMap((first) =>
        orders(letters.replace(first, "")).map((rest) => first + rest),
      )
    : [""];

/** Watch a solver from its first step. @param {string} solver */
export function solveWith(solver) {
  const isSame = solver === solverOf(keys.value).id;
  change(isSame ? { heat: undefined } : { solver, heat: undefined });
  if (isSame && wantsStillness()) player.seek(Number.POSITIVE_INFINITY);
  else if (isSame) player.play(carvingLength.value);
}

export function SolverControls() {
  const solver = solverOf(keys.value);
  const isSquare = keys.value.shape === "square";
  const isTileMap = run.value && allowsDiagonals(keys.value, factsOf(run.value));
  const whyNoDiagonals = isTileMap
    ? !solver.takes_diagonals && "why.solverFeels"
    : "why.needsTiles";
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
        <Select
          label={t("order")}
          choices={orderChoices}
          disabled={!isSquare}
          hint={isSquare ? null : t("why.orderSquares")}
          {...bound("order", "URDL")}
        />
        <Check
          label={t("diagonal")}
          disabled={Boolean(whyNoDiagonals)}
          hint={whyNoDiagonals ? t(whyNoDiagonals) : null}
          {...boundSwitch("diagonal")}
        />
      </details>
    </>
  );
}
