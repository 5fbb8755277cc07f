// What is drawn over the cells: routes, a solver's own graph, and the ends.

import { outlineCell } from "./vector.js";

/** @typedef {import("./scene.js").Frame} Frame */

const MOST_LINKS = 4000;
const LEAST_PIXELS_FOR_DIAMONDS = 34;

/** The pixel at a cell's centre. @param {Frame} frame @param {number} cell @returns {[number, number]} */
export const pixelOf = ({ scene: { geometry }, scale, left, top }, cell) => [
  geometry.x[cell] * scale + left,
  geometry.y[cell] * scale + top,
];

/** @param {Frame} frame @param {number} cell */
function isInView(frame, cell) {
  const {
    scene: { geometry },
    scale,
    context: { canvas },
  } = frame;
  const x = geometry.x[cell] * scale + frame.left;
  const y = geometry.y[cell] * scale + frame.top;
  return (
    x > -2 * scale &&
    y > -2 * scale &&
    x < canvas.width + 2 * scale &&
    y < canvas.height + 2 * scale
  );
}

/**
 * One smooth line: it passes through the openings and rounds off the turn in each cell.
 * @param {Frame} frame @param {ArrayLike<number>} path
 * @param {{colour: string, width?: number, share?: number, isDotted?: boolean}} pen
 */
export function strokeRoute(frame, path, { colour, width = 0.24, share = 1, isDotted = false }) {
  const { context, scale } = frame;
  const last = Math.ceil(path.length * share) - 1;
  context.beginPath();
  for (let index = 0, isDrawing = false; index <= last; index++) {
    if (!isInView(frame, path[index])) {
      isDrawing = false;
      continue;
    }
    const [x, y] = pixelOf(frame, path[index]);
    const [nextX, nextY] = pixelOf(frame, path[Math.min(last, index + 1)]);
    if (!isDrawing) context.moveTo(x, y);
    context.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
    isDrawing = true;
  }
  context.strokeStyle = colour;
  context.lineWidth = Math.max(1.5 * frame.density, scale * width);
  context.lineCap = context.lineJoin = "round";
  context.setLineDash(isDotted ? [0, context.lineWidth * 1.9] : []);
  context.stroke();
  context.setLineDash([]);
}

/** @param {Frame} frame */
export function paintPath(frame) {
  const { context, scale, palette } = frame;
  const { path = [], pathShare = 1, hasSymbols } = frame.scene;
  strokeRoute(frame, path, { colour: palette.path, share: pathShare });
  if (!hasSymbols || scale < LEAST_PIXELS_FOR_DIAMONDS * frame.density) return;
  context.beginPath();
  for (let index = 1; index < path.length * pathShare - 1; index++) {
    if (!isInView(frame, path[index])) continue;
    // On the curve itself, which cuts the corner where the route turns.
    const [before, here, after] = [-1, 0, 1].map((step) => pixelOf(frame, path[index + step]));
    const [x, y] = [0, 1].map((axis) => (before[axis] + 6 * here[axis] + after[axis]) / 8);
    polygon(context, x, y, [scale * 0.075], 4);
  }
  context.fillStyle = palette.paper;
  context.fill();
}

/** @param {Frame} frame */
export function paintLinks(frame) {
  const { context, scale } = frame;
  const { links = [] } = frame.scene;
  const radius = Math.max(1.5, scale * 0.13);
  const dots = new Path2D();
  context.beginPath();
  for (let index = 0, drawn = 0; index < links.length && drawn < MOST_LINKS; index += 2) {
    if (!isInView(frame, links[index]) && !isInView(frame, links[index + 1])) continue;
    drawn++;
    const ends = [pixelOf(frame, links[index]), pixelOf(frame, links[index + 1])];
    context.moveTo(...ends[0]);
    context.lineTo(...ends[1]);
    for (const [x, y] of ends) {
      dots.moveTo(x + radius, y);
      dots.arc(x, y, radius, 0, 2 * Math.PI);
    }
  }
  context.strokeStyle = context.fillStyle = frame.palette.link;
  context.lineWidth = Math.max(1, scale * 0.05);
  context.stroke();
  context.fill(dots);
}

/** The start is a disc with an arrow, and the goal a disc with a star. @param {Frame} frame */
export function paintEnds(frame) {
  const { context, palette, scene } = frame;
  const radius = Math.max(5 * frame.density, frame.scale * 0.36);
  const kinds = [
    {
      cells: scene.exits,
      colour: palette.path,
      radii: [0.7, 0.3],
      corners: 10,
      turn: -Math.PI / 2,
    },
    { cells: scene.entrances, colour: palette.start, radii: [0.58], corners: 3, turn: 0 },
  ];
  for (const { cells = [], colour, radii, corners, turn } of kinds) {
    for (const cell of cells.filter((end) => isInView(frame, end))) {
      const [x, y] = pixelOf(frame, cell);
      disc(context, x, y, radius, colour);
      context.beginPath();
      polygon(
        context,
        x,
        y,
        radii.map((share) => share * radius),
        corners,
        turn,
      );
      context.fillStyle = palette.paper;
      context.fill();
    }
  }
}

/** Draw the eye to one cell. @param {Frame} frame @param {number} cell @param {string} colour */
export function spotlight(frame, cell, colour) {
  const { context, density } = frame;
  context.beginPath();
  if (frame.scale > 10 * density) outlineCell(frame, cell);
  else context.arc(...pixelOf(frame, cell), 8 * density, 0, 2 * Math.PI);
  context.strokeStyle = colour;
  context.lineWidth = 3.5 * density;
  context.lineJoin = "round";
  context.stroke();
}

/** @param {CanvasRenderingContext2D} context @param {number} x @param {number} y @param {number} radius @param {string} colour */
export function disc(context, x, y, radius, colour) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

/**
 * Add a regular polygon to the path, or with two radii a star.
 * @param {CanvasRenderingContext2D} context @param {number} x @param {number} y
 * @param {number[]} radii @param {number} corners
 */
export function polygon(context, x, y, radii, corners, turn = 0) {
  for (let corner = 0; corner < corners; corner++) {
    const [radius, angle] = [radii[corner % radii.length], turn + (2 * Math.PI * corner) / corners];
    context[corner ? "lineTo" : "moveTo"](
      x + radius * Math.cos(angle),
      y + radius * Math.sin(angle),
    );
  }
  context.closePath();
}
