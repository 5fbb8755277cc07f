// Which options apply to which maze, as the registry says. Python has the last word.

import catalogue from "../generated/catalogue.json";
import { DEFAULT_KEYS, generatorOf, patched, solverOf, without } from "./keys.js";

/** @typedef {import("./keys.js").Keys} Keys */
/** @typedef {{unit: string, size: number, hasTerrain: boolean}} Facts about a maze */

/**
 * @param {typeof catalogue.generators[number]} generator @param {Keys} keys
 * @returns {string | null} the key of the reason why it does not apply
 */
export function whyNotGenerator(generator, keys) {
  if (!generator.shapes.includes(keys.shape)) return "why.squares";
  return keys.mask && !generator.takes_mask ? "why.mask" : null;
}

/** @param {typeof catalogue.solvers[number]} solver @param {Keys} keys @param {Facts} facts */
export function whyNotSolver(solver, keys, facts) {
  if (!solver.shapes.includes(keys.shape)) return "why.squares";
  if (solver.needs_even_tiles && (facts.unit !== "tiles" || facts.hasTerrain))
    return "why.evenTiles";
  if (facts.size > solver.most_cells) return "why.size";
  return keys.diagonal === "1" && !solver.takes_diagonals ? "why.diagonal" : null;
}

/** @param {Keys} keys @param {Facts} facts */
export const allowsDiagonals = (keys, facts) => keys.shape === "square" && facts.unit === "tiles";

/** After a change of shape or mask, fall back to a generator that applies. @param {Keys} keys */
export function withFittingGenerator(keys) {
  const generator = generatorOf(keys);
  if (!whyNotGenerator(generator, keys)) return keys;
  return patched(keys, { ...without(Object.keys(generator.options)), gen: DEFAULT_KEYS.gen });
}

/** After a change of maze, drop the search options that no longer apply. @param {Keys} keys @param {Facts} facts */
export function withFittingSolver(keys, facts) {
  const fitting = patched(keys, {
    diagonal: allowsDiagonals(keys, facts) ? keys.diagonal : undefined,
    order: keys.shape === "square" ? keys.order : undefined,
  });
  return whyNotSolver(solverOf(fitting), fitting, facts)
    ? patched(fitting, { solver: undefined })
    : fitting;
}
