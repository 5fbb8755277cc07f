// The page's whole state is the keys of a link. These are the rules for changing them.

import catalogue from "../generated/catalogue.json";

/** @typedef {Record<string, string>} Keys */
/** @typedef {Record<string, string | undefined>} Patch undefined removes a key */

/** @type {Keys} */
export const DEFAULT_KEYS = catalogue.defaults;

const BY_HAND = ["start", "goal", "edits"];
const CARVING = catalogue.recipeKeys.filter((key) => !BY_HAND.includes(key));
const GRID = ["shape", "rows", "cols"];
const SEARCH = ["solver", "order", "diagonal", "pair"];

/** @param {Keys} keys @param {string[]} names */
const only = (keys, names) =>
  Object.fromEntries(names.filter((name) => name in keys).map((name) => [name, keys[name]]));

/** @param {Keys} keys */
export const recipeKeys = (keys) => only(keys, catalogue.recipeKeys);
/** @param {Keys} keys */
export const searchKeys = (keys) => only(keys, [...catalogue.recipeKeys, ...SEARCH]);
/** @param {Keys} keys */
export const gridKeys = (keys) => only(keys, GRID);
/** @param {Keys} keys */
export const settingsOf = (keys) =>
  Object.entries(keys).filter(([name]) => !catalogue.recipeKeys.includes(name));

/** @param {string[]} names */
const sameIn = (names) => (/** @type {Keys} */ a, /** @type {Keys} */ b) =>
  names.every((name) => a[name] === b[name]);

export const sameGrid = sameIn(GRID);
/** Whether the seed that a difficulty level chose still holds. */
export const sameGrading = sameIn([...CARVING, "graded"]);
export const sameCarving = sameIn(CARVING);
export const sameMaze = sameIn(catalogue.recipeKeys);
export const sameSearch = sameIn([...catalogue.recipeKeys, ...SEARCH]);

/** @param {Keys} keys */
export const generatorOf = (keys) =>
  catalogue.generators.find(({ id }) => id === keys.gen) ?? catalogue.generators[0];
/** @param {Keys} keys */
export const solverOf = (keys) =>
  catalogue.solvers.find(({ id }) => id === (keys.solver ?? "bfs")) ?? catalogue.solvers[0];

/** @param {Keys} keys @param {Patch} patch @returns {Keys} */
export function patched(keys, patch) {
  const entries = Object.entries({ ...keys, ...patch });
  return /** @type {Keys} */ (
    Object.fromEntries(entries.filter(([, value]) => value !== undefined))
  );
}

/** @param {string[]} names @returns {Patch} */
export const without = (names) => Object.fromEntries(names.map((name) => [name, undefined]));

/**
 * Apply a change, and drop what belonged to the old maze or the old run.
 * @param {Keys} keys @param {Patch} patch
 */
export function changed(keys, patch) {
  const next = patched(keys, patch);
  const stale = [];
  if (!sameSearch(keys, next) || keys.race !== next.race) stale.push("step");
  if (!sameMaze(keys, next)) stale.push("pair");
  if (!sameCarving(keys, next)) stale.push(...BY_HAND, "heat", "maze");
  if (keys.gen !== next.gen) stale.push(...Object.keys(generatorOf(keys).options));
  const kept = patched(next, { ...without(stale), ...patch });
  return "maze" in kept ? kept : { ...DEFAULT_KEYS, ...kept };
}

/** A fresh seed. Python's own randomness may start the same on every visit. */
export const freshSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000);
