// What a painter is asked to draw, and which colour each cell takes.

import catalogue from "../generated/catalogue.json";
import { MARK } from "../replay/board.js";
import { FILL, RAMP_STEPS } from "./palette.js";

/**
 * @typedef {object} Scene
 * @property {import("../replay/geometry.js").Geometry} geometry
 * @property {"cells" | "tiles"} unit
 * @property {Uint8Array} open
 * @property {Uint8Array} solid
 * @property {Uint8Array | null} [costs]
 * @property {boolean} [hasBlockWalls]
 * @property {boolean} [hasGridLines]
 * @property {Uint8Array} [shown] if given, only these cells are drawn
 * @property {number} [floor] if given, only this floor is drawn, and the camera keeps to it
 * @property {Uint8Array} [marks]
 * @property {Int32Array} [depth] shades the visited cells
 * @property {number} [deepest]
 * @property {boolean} [hasSymbols] whether marks are told by symbol as well as by colour
 * @property {boolean} [hasScores] whether numbers take the place of all symbols but the cross
 * @property {number} [head]
 * @property {number[]} [links]
 * @property {ArrayLike<number>} [path]
 * @property {number} [pathShare]
 * @property {ArrayLike<number>} [cheaper] a route that costs less than the path, drawn dashed
 * @property {number[]} [entrances]
 * @property {number[]} [exits]
 * @property {import("../engine/protocol.js").Maze["endNames"]} [endNames]
 * @property {import("../engine/protocol.js").Maze["keys"]} [keys]
 * @property {import("../engine/protocol.js").Maze["doors"]} [doors]
 * @property {number} [held] a bit for each key that is held. It and its doors are drawn faintly
 * @property {(frame: Frame) => void} [drawOver]
 *
 * @typedef {object} Frame one painting of a scene. A point at x, y lands on pixel x * scale + left.
 * @property {CanvasRenderingContext2D} context
 * @property {Scene} scene
 * @property {import("./palette.js").Palette} palette
 * @property {Int32Array} cells those in view, apart from any beneath another
 * @property {number} scale device pixels a cell
 * @property {number} left
 * @property {number} top
 * @property {number} density device pixels a CSS pixel
 */

/** The exports' sizes, which `maze_core/render` explains. */
export const SIZES = catalogue.sizes;

/** The width of the blank paper in the middle of a cell, as an export has it. @param {Scene["geometry"]} geometry @param {number} cell */
export function roomIn(geometry, cell) {
  const walls = geometry.isWoven ? 2 * SIZES.weave.inset + SIZES.weave.wall : SIZES.wall;
  return Math.max(SIZES.leastRoom, 2 * geometry.clearance(cell) - walls);
}

const FILL_BY_MARK = [
  FILL.paper,
  FILL.uncarved,
  FILL.frontier,
  FILL.ramp,
  FILL.deadEnd,
  FILL.elsewhere,
];

/**
 * Which of the palette's fills each cell in view takes. One loop does them all, since there may be
 * a million.
 * @param {Pick<Frame, "scene" | "cells">} frame @param {Uint16Array} into
 */
export function fillsOf({ scene, cells }, into = new Uint16Array(cells.length)) {
  const { solid, marks, depth, deepest = 0, head = -1 } = scene;
  const shadesAMove = (RAMP_STEPS - 1) / Math.max(deepest, 12);
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    const mark = marks ? marks[cell] : MARK.none;
    const shade = mark === MARK.visited && depth ? (depth[cell] * shadesAMove) | 0 : 0;
    into[index] = cell === head ? FILL.head : solid[cell] ? FILL.wall : FILL_BY_MARK[mark] + shade;
  }
  return into;
}

/** Whether a cell is clear of fog. A crossing shows whole. @param {Scene} scene @param {number} cell */
export const isShown = ({ geometry, shown }, cell) =>
  !shown || shown[cell] > 0 || shown[geometry.beneath(cell)] > 0;

/** The pixel at a point. @param {Frame} frame @param {number[]} point @returns {[number, number]} */
export const pixelAt = ({ scale, left, top }, [x, y]) => [x * scale + left, y * scale + top];

/** Whether a cell is on a floor that is drawn, and on or near the canvas. @param {Frame} frame @param {number} cell */
export function isInView(
  { scene: { geometry, floor }, scale, left, top, context: { canvas } },
  cell,
) {
  const x = geometry.x[cell] * scale + left;
  const y = geometry.y[cell] * scale + top;
  return (
    x > -2 * scale &&
    y > -2 * scale &&
    x < canvas.width + 2 * scale &&
    y < canvas.height + 2 * scale &&
    (floor === undefined || geometry.floorOf(cell) === floor)
  );
}

/** How strongly to tint ground of some cost. @param {number} cost */
export const terrainOpacity = (cost) => catalogue.terrainOpacity[cost];
