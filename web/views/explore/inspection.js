// Ask Python for the running algorithm's line and variables at the step on show.

import { effect, signal, untracked } from "@preact/signals";
import { engine } from "../../engine/engine.js";
import { recipeKeys, searchKeys } from "../../state/keys.js";
import { run } from "../../state/session.js";
import { moment, player } from "./playback.js";
import { pointed } from "./pointer.js";

/**
 * @typedef {{cells: number[], priority?: number, call?: string, isArea?: boolean}} Item
 * @typedef {object} Inspection
 * @property {import("../../replay/geometry.js").Geometry} geometry of the maze that was asked about
 * @property {string} algorithm
 * @property {number} step
 * @property {number | null} line
 * @property {string | null} holder
 * @property {number} count
 * @property {Item[]} items
 * @property {Record<number, [number | null, number | null]>} scores g and h
 */

/** Python must rerun the algorithm to answer, which on a huge maze is only worth it when paused. */
const MOST_CELLS_WHILE_PLAYING = 40_000;

export const inspection = signal(/** @type {Inspection | null} */ (null));
/** The entry of the stack or queue that the user points at. */
export const pointedItem = signal(/** @type {Item | null} */ (null));
/** The cells drawn large enough to carry their scores, joined by commas. */
export const legibleCells = signal("");

function question() {
  if (!run.value?.solution) return null;
  const { keys, geometry } = run.value;
  const isBusy = player.isPlaying.value || player.isAtEnd;
  if (isBusy && geometry.size > MOST_CELLS_WHILE_PLAYING) return null;
  const { isCarving, step } = moment.value;
  const cells = isCarving
    ? []
    : [pointed.value, ...legibleCells.value.split(",").filter(Boolean).map(Number)];
  return {
    geometry,
    args: {
      keys: isCarving ? recipeKeys(keys) : searchKeys(keys),
      is_carving: isCarving,
      step,
      cells,
    },
  };
}

/** Keep `inspection` up to date, with one question under way at a time. @returns {() => void} stops it */
export function followSteps() {
  const work = new AbortController();
  const isAsking = signal(false);
  let asked = "";
  const stop = effect(() => {
    const next = question();
    if (!next) {
      asked = "";
      inspection.value = null;
    }
    if (!next || isAsking.value || JSON.stringify(next.args) === asked) return;
    asked = JSON.stringify(next.args);
    isAsking.value = true;
    untracked(async () => {
      // If Python stops, the maze's own job says so. This panel only goes blank.
      const answer = await engine
        .run("inspect", next.args, { signal: work.signal })
        .catch(() => null);
      if (work.signal.aborted) return;
      inspection.value = answer && { ...answer, geometry: next.geometry };
      isAsking.value = false;
    });
  });
  return () => {
    stop();
    work.abort();
    inspection.value = pointedItem.value = null;
  };
}
