// Cells and walls as true shapes, for when few enough are in view.

import { MARK } from "../replay/board.js";
import { fillsOf, terrainOpacity } from "./scene.js";

/** @typedef {import("./scene.js").Frame} Frame */

const LEAST_PIXELS_FOR_SYMBOLS = 20;
const at = new Float64Array(18);

/** @param {Frame} frame */
export function paintVector(frame) {
  const { context, scene, palette, cells } = frame;
  const fills = fillsOf(frame);
  for (const [fill, group] of grouped(cells, (_, index) => fills[index]))
    fillCells(frame, group, palette.fillStyles[fill]);
  const { costs, solid } = scene;
  for (const [cost, group] of costs
    ? grouped(cells, (cell) => (solid[cell] ? 1 : costs[cell]))
    : []) {
    context.globalAlpha = terrainOpacity(cost);
    if (cost > 1) fillCells(frame, group, palette.terrain);
  }
  context.globalAlpha = 1;
  if (scene.hasGridLines) paintGridLines(frame);
  if (scene.hasSymbols && frame.scale >= LEAST_PIXELS_FOR_SYMBOLS * frame.density)
    paintSymbols(frame);
  if (scene.unit === "cells") paintWalls(frame);
}

/** @param {Int32Array} cells @param {(cell: number, index: number) => number} keyOf */
function grouped(cells, keyOf) {
  /** @type {Map<number, number[]>} */
  const groups = new Map();
  for (const [index, cell] of cells.entries()) {
    const key = keyOf(cell, index);
    if (!groups.get(key)?.push(cell)) groups.set(key, [cell]);
  }
  return groups;
}

/** Put a cell's corners into `at`, in pixels. Boxes land on whole ones. @param {Frame} frame @param {number} cell */
function place({ scene: { geometry }, scale, left, top }, cell, nudge = 0) {
  const sides = geometry.corners(cell, at);
  for (let index = 0; index < 2 * sides + 2; index++) {
    const pixel = at[index] * scale + (index % 2 ? top : left);
    at[index] = geometry.isBoxes ? Math.round(pixel) + nudge : pixel;
  }
  return sides;
}

/** Continue the path along one side of the cell in `at`. @param {Frame} frame @param {number} side @param {number} arc */
function along({ context, scene: { geometry }, scale, left, top }, side, arc) {
  if (!arc) return context.lineTo(at[2 * side + 2], at[2 * side + 3]);
  const x = (geometry.width / 2) * scale + left;
  const y = (geometry.height / 2) * scale + top;
  const from = Math.atan2(at[2 * side + 1] - y, at[2 * side] - x);
  const to = Math.atan2(at[2 * side + 3] - y, at[2 * side + 2] - x);
  context.arc(x, y, Math.abs(arc) * scale, from, to, arc < 0);
}

/** Add a cell's outline to the path. @param {Frame} frame @param {number} cell */
export function outlineCell(frame, cell) {
  const sides = place(frame, cell);
  const { arcs } = frame.scene.geometry.outlineOf(cell);
  frame.context.moveTo(at[0], at[1]);
  for (let side = 0; side < sides; side++) along(frame, side, arcs[side]);
}

/** @param {Frame} frame @param {Iterable<number>} cells @param {string} style */
function fillCells(frame, cells, style) {
  const { context } = frame;
  context.fillStyle = style;
  context.beginPath();
  for (const cell of cells) {
    if (frame.scene.geometry.isBoxes) {
      place(frame, cell);
      context.fillRect(at[0], at[1], at[4] - at[0], at[5] - at[1]);
    } else {
      outlineCell(frame, cell);
    }
  }
  context.fill();
}

/** @param {Frame} frame */
function paintGridLines(frame) {
  const { context, palette, density } = frame;
  context.beginPath();
  for (const cell of frame.cells) outlineCell(frame, cell);
  Object.assign(context, { strokeStyle: palette.wall, lineWidth: density, globalAlpha: 0.22 });
  context.stroke();
  context.globalAlpha = 1;
}

/** @param {Frame} frame */
function paintWalls(frame) {
  const { context, scene, scale } = frame;
  const { geometry, open, hasBlockWalls, shown } = scene;
  const blockShare = geometry.isBoxes ? 0.5 : 0.36;
  const width = Math.max(1, Math.round(scale * (hasBlockWalls ? blockShare : 0.085)));
  const half = width / 2;
  context.beginPath();
  context.fillStyle = context.strokeStyle = frame.palette.wall;
  for (const cell of frame.cells) {
    const offsets = geometry.offsetsOf(cell);
    const { arcs } = geometry.outlineOf(cell);
    const sides = place(frame, cell, half % 1);
    for (let side = 0; side < sides; side++) {
      const isDrawnFromBeyond = offsets[side] < 0 && (!shown || shown[cell + offsets[side]]);
      if (isDrawnFromBeyond || (open[cell] >> side) & 1) continue;
      const x = at[2 * side];
      const y = at[2 * side + 1];
      if (geometry.isBoxes) {
        const across = at[2 * side + 2] - x;
        const down = at[2 * side + 3] - y;
        context.fillRect(
          x + Math.min(0, across) - half,
          y + Math.min(0, down) - half,
          Math.abs(across) + width,
          Math.abs(down) + width,
        );
      } else {
        context.moveTo(x, y);
        along(frame, side, arcs[side]);
      }
    }
  }
  context.lineWidth = width;
  context.lineCap = "round";
  context.stroke();
}

/** A cross for a dead end, a triangle for visited and a ring for the frontier. @param {Frame} frame */
function paintSymbols({
  context,
  scene: { geometry, marks, hasBlockWalls },
  cells,
  scale,
  left,
  top,
  palette,
}) {
  const size = scale * (hasBlockWalls ? 0.09 : 0.12);
  context.beginPath();
  for (const cell of cells) {
    const x = geometry.x[cell] * scale + left;
    const y = geometry.y[cell] * scale + top;
    if (marks?.[cell] === MARK.deadEnd) {
      for (const flip of [-size, size]) {
        context.moveTo(x - size, y - flip);
        context.lineTo(x + size, y + flip);
      }
    } else if (marks?.[cell] === MARK.visited) {
      context.moveTo(x - size, y - 0.7 * size);
      context.lineTo(x + size, y - 0.7 * size);
      context.lineTo(x, y + size);
      context.lineTo(x - size, y - 0.7 * size);
    } else if (marks?.[cell] === MARK.frontier) {
      context.moveTo(x + size, y);
      context.arc(x, y, size, 0, 2 * Math.PI);
    }
  }
  context.strokeStyle = palette.wall;
  context.lineWidth = Math.max(1, scale * 0.03);
  context.globalAlpha = 0.35;
  context.stroke();
  context.globalAlpha = 1;
}
