// The Explore timeline: the carving, then the search, then the path.

import { computed, effect, signal, untracked } from "@preact/signals";
import { Board } from "../../replay/board.js";
import { Player, paceFor } from "../../replay/player.js";
import { wantsStillness } from "../../state/appearance.js";
import { change, keys, run, view } from "../../state/session.js";

export const carvingLength = computed(() => run.value?.carving.held.value ?? 0);

export const player = new Player(
  {
    length: () => carvingLength.value + (run.value?.search.held.value ?? 0),
    isWhole: () => Boolean(run.value?.solution),
    pace(step) {
      if (!run.value) return 1;
      const { geometry, maze, search, solution } = run.value;
      if (step < carvingLength.value || !maze)
        return paceFor(carvingLength.value, maze !== null, geometry.size);
      return paceFor(search.held.value, solution !== null, geometry.size);
    },
  },
  noteStep,
);

/** A paused run names its step in the address. */
function noteStep() {
  const step = player.restingStep;
  if (view.value === "explore" && step !== keys.value.step) change({ step }, { isNewEntry: false });
}

/** Distances from one cell, shown in place of the search. */
export const heat = signal(
  /** @type {{source: number, moves: Int32Array, farthest: number} | null} */ (null),
);

/** Which algorithm the step belongs to, and how many of its events have happened. */
export const moment = computed(() => {
  const step = player.shown;
  const isCarving = !run.value?.maze || step < carvingLength.value;
  return { isCarving, step: isCarving ? step : step - carvingLength.value };
});

/** Each trace keeps its board, so that playing on costs only the new events. @type {WeakMap<object, Board>} */
const boards = new WeakMap();

export function currentBoard() {
  if (!run.value) return null;
  const { geometry, blank, maze, carving, search } = run.value;
  const { isCarving, step } = moment.value;
  const trace = isCarving ? carving : search;
  const board =
    boards.get(trace) ?? new Board(geometry, isCarving || !maze ? blank : maze, trace, isCarving);
  boards.set(trace, board);
  return board.seek(step);
}

/** Start the show when a new carving or search arrives, and follow the address's step. */
export function followRun() {
  const stop = effect(() => {
    const current = run.value;
    if (current && (current.keys.view ?? "explore") === "explore") untracked(() => cue(current));
  });
  return () => {
    stop();
    player.halt();
  };
}

/** @type {import("../../state/run.js").Run | null} */
let cued = null;

/** @param {import("../../state/run.js").Run} current */
function cue(current) {
  const before = cued;
  cued = current;
  const { step } = current.keys;
  if (step !== undefined) {
    if (Number(step) !== player.step.value) player.seek(Number(step));
  } else if (current.carving !== before?.carving || current.search !== before.search) {
    const isSameCarving = current.carving === before?.carving;
    if (wantsStillness()) player.seek(Number.POSITIVE_INFINITY);
    else player.play(isSameCarving ? carvingLength.value : 0);
  } else if (before.keys.step !== undefined && !player.isPlaying.value) {
    player.seek(Number.POSITIVE_INFINITY);
  }
}
