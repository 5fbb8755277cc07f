// One maze with its carving and its search, filled in as Python reports them.

import { Geometry } from "../replay/geometry.js";
import { Trace } from "../replay/trace.js";

/**
 * @typedef {object} Walls
 * @property {"cells" | "tiles"} unit
 * @property {Uint8Array} open each cell's open sides, as bits
 * @property {Uint8Array} solid
 *
 * @typedef {Walls & {fingerprint: string, costs: Uint8Array | null, entrances: number[], exits: number[]}} Maze
 *
 * @typedef {object} Solution
 * @property {boolean} solved
 * @property {number} moves
 * @property {number} cost
 * @property {number} visited
 * @property {Int32Array} path
 * @property {string | null} reason
 *
 * @typedef {object} Run
 * @property {import("./keys.js").Keys} keys
 * @property {string} link the maze's part of the link
 * @property {Geometry} geometry
 * @property {Walls} blank before the first event
 * @property {number} bridges between a mask's islands
 * @property {Trace} carving
 * @property {Maze | null} maze
 * @property {Trace} search
 * @property {Solution | null} solution
 */

/** @param {import("./keys.js").Keys} keys @param {any} heading the build job's first message @returns {Run} */
export function newRun(keys, heading) {
  return {
    keys,
    link: heading.link,
    geometry: new Geometry(heading),
    blank: heading,
    bridges: heading.bridges ?? 0,
    carving: new Trace(),
    maze: null,
    search: new Trace(),
    solution: null,
  };
}

/** @param {Run} run @returns {import("./options.js").Facts} */
export function factsOf(run) {
  const hasTerrain = run.maze ? run.maze.costs !== null : Number(run.keys.terrain ?? 0) > 0;
  return { unit: run.blank.unit, size: run.geometry.size, hasTerrain };
}

/** The finished maze with no marks. @param {Run | null} run @returns {import("../canvas/scene.js").Scene | null} */
export const plainScene = (run) =>
  run?.maze
    ? { ...run.maze, geometry: run.geometry, hasBlockWalls: run.keys.walls === "blocks" }
    : null;

/** A cell as people name it. @param {Geometry} geometry @param {number} cell */
export const placeOf = (geometry, cell) => geometry.position(cell).join(",");
