// The Explore timeline: the carving, then the search, then the path.

import { computed, effect, signal, untracked } from "@preact/signals";
import { Board } from "../../replay/board.js";
import { Player, playbackRate } from "../../replay/player.js";
import { pauseAt, pausedStep, showsRun } from "../../state/address.js";
import { prefersReducedMotion } from "../../state/appearance.js";
import { paintedPreview, preview } from "../../state/firstLink.js";
import { sameSearch } from "../../state/keys.js";
import { currentRun, run } from "../../state/run.js";
import { controlKeys } from "../../state/setup.js";

export const carvingLength = computed(() => run.value?.carving.held.value ?? 0);

export const player = new Player(
  {
    length: () => carvingLength.value + (run.value?.search.held.value ?? 0),
    isWhole: () => Boolean(run.value?.solution),
    pace(step) {
      if (!run.value) return 1;
      const { geometry, maze, search, solution } = run.value;
      if (step < carvingLength.value || !maze)
        return playbackRate(carvingLength.value, maze !== null, geometry.size);
      return playbackRate(search.held.value, solution !== null, geometry.size);
    },
  },
  noteStep,
);

/** A paused run names its step in the address. */
function noteStep() {
  if (run.value && showsRun.value) pauseAt(run.value.keys, player.stepWhilePaused);
}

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

/** The copy of the maze that the user has asked to see. It holds until the step changes. */
const chosen = signal(
  /** @type {{held: number, board: Board | null, step: number} | null} */ (null),
);

/** @param {number} held */
export function chooseCopy(held) {
  player.seek(player.shown);
  chosen.value = { held, board: currentBoard(), step: player.shown };
}

export const chosenCopy = computed(() => {
  const choice = chosen.value;
  return choice?.board === currentBoard() && choice.step === player.shown ? choice.held : null;
});

/** The keys of the copy on show. Each set of keys that a search holds has its own. */
export const shownCopy = computed(
  () => chosenCopy.value ?? currentBoard()?.copyToShow(player.isPlaying.value) ?? 0,
);

/** The solver's counts at the step on show. Nothing once it has ended. */
export function countsSoFar() {
  const board = player.isAtEnd ? null : currentBoard();
  return board ? { visited: board.visited, visits: board.visits } : undefined;
}

/** Start playback when a new carving or search arrives, and follow the address's step. */
export function followRun() {
  const stop = effect(() => {
    const [current, step] = [currentRun.value, pausedStep.value];
    if (current && showsRun.value && !preview.value) untracked(() => startPlayback(current, step));
  });
  return () => {
    stop();
    player.halt();
  };
}

/** @type {import("../../state/run.js").Run | null} */
let lastStarted = null;

/** Have the next view that follows the run show it from its beginning. */
export function replayOnArrival() {
  lastStarted = null;
}

/** @param {import("../../state/run.js").Run} current @param {string} [step] */
function startPlayback(current, step) {
  const before = lastStarted;
  lastStarted = current;
  const isSameCarving = current.carving === before?.carving;
  const isNew = !isSameCarving || !sameSearch(current.keys, before.keys);
  // A maze that a link's preview has shown whole is not carved again.
  const wasPreviewed = !before && current.maze && current.maze.fingerprint === paintedPreview.value;
  const first = isSameCarving || wasPreviewed ? carvingLength.value : 0;
  // A heat map that is being hidden must not undo the step that was chosen in its place.
  const keepsHeat = current.keys.heat && controlKeys.value.heat;
  if (keepsHeat) player.seek(Number.POSITIVE_INFINITY);
  else if (step !== undefined) player.seek(Number(step));
  else if (isNew && !prefersReducedMotion()) player.play(first);
  else if (isNew || !player.isPlaying.value) player.seek(Number.POSITIVE_INFINITY);
}
