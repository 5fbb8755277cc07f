// The moments worth stopping at: a backtrack, an erased loop, the goal, and the end of each phase.

import { EVENT } from "../../replay/board.js";
import { goalsOf, run } from "../../state/run.js";
import { carvingLength, moment, player } from "./playback.js";

export function seekNotable() {
  if (!run.value) return;
  const { isCarving, step } = moment.value;
  const { events, held } = isCarving ? run.value.carving : run.value.search;
  const goals = new Set(isCarving ? [] : goalsOf(run.value));
  let index = step;
  for (; index < held.value - 1; index++) {
    const kind = events[3 * index];
    const beginsRetreat =
      (kind === EVENT.back || kind === EVENT.forget) && kind !== events[3 * index - 3];
    if (beginsRetreat || goals.has(events[3 * index + 1])) break;
  }
  player.seek(Math.min(player.reel.length(), index + 1 + (isCarving ? 0 : carvingLength.value)));
}
