import catalogue from "../../generated/catalogue.json";
import { t, worded } from "../../locales/index.js";
import { OPTIONS, solverOf } from "../../state/keys.js";
import { run } from "../../state/run.js";
import { controlKeys } from "../../state/setup.js";
import { Button, Options, Segments } from "../../ui/controls.jsx";
import { bound } from "../maze/binding.js";
import { solverChoices } from "../maze/choices.js";
import { Fold } from "../maze/Fold.jsx";
import { controlsFor, OptionControl, unplaced } from "../maze/OptionControl.jsx";
import { solveWith } from "./actions.jsx";
import { marksOf } from "./marks.js";

const PLACED = ["solver", "heuristic", "weight", "order", "pair"];
const FURTHER_KEYS = unplaced(catalogue.options.search, PLACED);

/** @param {string} letters @returns {string[]} every order of them */
const orders = (letters) =>
  letters
    ? [...letters].flatMap((first) =>
        orders(letters.replace(first, "")).map((rest) => first + rest),
      )
    : [""];

/** @param {{takesWeight: boolean}} props */
function HeuristicControls({ takesWeight }) {
  return (
    <>
      <div class="pair">
        <OptionControl name="heuristic" hint={null} />
        {takesWeight && <OptionControl name="weight" isNumber={false} />}
        <p class="hint">{t(`heuristic.${bound("heuristic").value}.about`)}</p>
      </div>
      {run.value?.solution?.mayOverestimate && (
        <p class="hint caution" role="status">
          {t("mayOverestimate")}
        </p>
      )}
    </>
  );
}

/** Beside the counts, since the options are often folded away or scrolled. */
export function SolverChoice() {
  return (
    <select
      class="solver-choice"
      aria-label={t("algorithm")}
      value={solverOf(controlKeys.value).id}
      onChange={(event) => solveWith(event.currentTarget.value)}
    >
      <Options choices={solverChoices()} />
    </select>
  );
}

export function SolverControls() {
  const solver = solverOf(controlKeys.value);
  const orderChoices = orders(OPTIONS.order.default ?? "").map((value) => ({
    value,
    label: [...value].map((letter) => t(`direction.${letter}`)).join(t("comma")),
  }));
  return (
    <>
      <h2>{t("solver")}</h2>
      <div class="row">
        <p class="hint">{t(`about.${solver.id}`)}</p>
        <Button kind="primary" onClick={() => solveWith(solver.id)}>
          {t("solve")}
        </Button>
      </div>
      {solver.guided && <HeuristicControls takesWeight={solver.takes_weight} />}
      <Fold title={t("fold.moves")} keys={["order", ...FURTHER_KEYS, "marks"]}>
        <OptionControl name="order" choices={orderChoices} />
        {controlsFor(FURTHER_KEYS)}
        <Segments
          label={t("marks")}
          choices={worded("marks", ["scores", "signs"])}
          {...bound("marks", marksOf({}))}
        />
      </Fold>
    </>
  );
}
