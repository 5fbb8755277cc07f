// Best results and the game in progress, in browser storage.

import { keep, recall } from "../../state/storage.js";

/** @typedef {[time: number, action: string, value: number]} Input */
/** @typedef {{ms: number, moves: number, stars: number}} Result */

const MOST_RECORDS = 300;

/** @param {any} value */
const isResult = (value) =>
  ["ms", "moves", "stars"].every((name) => Number.isFinite(value?.[name]));
/** @param {any} input */
const isInput = (input) => Array.isArray(input) && input.length === 3;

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

/** @param {string} id @returns {{inputs: Input[], now: number}} */
export function savedGame(id) {
  const isThisGame = (/** @type {any} */ game) =>
    game.id === id && Number.isInteger(game.now) && game.now >= 0 && game.inputs.every(isInput);
  return recall("game", isThisGame, { inputs: [], now: 0 });
}

/** @param {string} id @param {Input[]} inputs @param {number} now */
export const saveGame = (id, inputs, now) => keep("game", { id, inputs, now });
