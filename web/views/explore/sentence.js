// One plain sentence for the step on show.

import { t } from "../../locales/index.js";
import { EVENT } from "../../replay/board.js";
import { solverOf } from "../../state/keys.js";
import { goalsOf, placeOf, run } from "../../state/run.js";
import { inspection } from "./inspection.js";
import { moment, player } from "./playback.js";

const EVENT_NAMES = Object.fromEntries(Object.entries(EVENT).map(([name, kind]) => [kind, name]));

/**
 * What an event after the generator's own is for. Only a weave builds walls then.
 * @param {import("../../replay/geometry.js").Geometry} geometry @param {number} kind @param {number} from
 */
function finishing(geometry, kind, from) {
  if (kind === EVENT.wall) return t("step.unlooping");
  const isCrossing = geometry.beneath(geometry.topmost(from)) >= 0;
  return t(isCrossing ? "step.crossing" : "step.finishing");
}

export function sentence() {
  if (!run.value) return "";
  const { geometry, carving, search, solution, keys } = run.value;
  const { isCarving, step } = moment.value;
  if (player.isAtEnd && solution) {
    return solution.solved
      ? t("step.solved", { count: solution.path.length - 1 })
      : t(`failure.${solution.reason}`);
  }
  if (step === 0) return t(isCarving ? "step.blank" : "step.ready");
  const { kind, cell, other } = (isCarving ? carving : search).at(step - 1);
  const places = { cell: placeOf(geometry, cell), other: placeOf(geometry, other) };
  const name = EVENT_NAMES[kind];
  if (isCarving) {
    const isFinishing = inspection.value?.line === null;
    return `${isFinishing ? finishing(geometry, kind, other) : ""}${t(`step.carve.${name}`, places)}`;
  }
  const solver = solverOf(keys);
  if (kind === EVENT.visit && cell !== other) {
    if (goalsOf(run.value).includes(cell) && !solver.from_both_ends) return t("step.goal", places);
    if (solver.walks || solver.depth_first) return t("step.walk", places);
    const holder = inspection.value?.holder;
    if (holder === "queue" || holder === "heap") return t(`step.take.${holder}`, places);
  }
  return t(kind === EVENT.push && cell === other ? "step.begin" : `step.search.${name}`, places);
}
