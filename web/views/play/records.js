// Best results, in browser storage.

import { keep, recall } from "../../state/storage.js";

/** @typedef {{ms: number, moves: number, stars: number}} Result */

const MOST_RECORDS = 300;

/** @param {Result} value */
const isResult = (value) => [value?.ms, value?.moves, value?.stars].every(Number.isFinite);

/** Also held here, so that they last the visit when storage is blocked. @type {Record<string, Result>} */
const unsaved = {};

/** @returns {Record<string, Result>} */
function records() {
  const stored = Object.entries(recall("best", (value) => value?.constructor === Object, {}));
  return { ...Object.fromEntries(stored.filter(([, result]) => isResult(result))), ...unsaved };
}

/** @param {string} id of a maze with its play options @returns {Result | undefined} */
export const bestResult = (id) => records()[id];

/** More stars win, and then less time. @param {string} id @param {Result} result @returns {boolean} whether it is the best */
export function recordResult(id, result) {
  const { [id]: best, ...others } = records();
  if (best && (best.stars - result.stars || result.ms - best.ms) >= 0) return false;
  if (
    !keep(
      "best",
      Object.fromEntries([...Object.entries(others), [id, result]].slice(-MOST_RECORDS)),
    )
  )
    unsaved[id] = result;
  return true;
}
