// What is drawn over the cells: a solver's own graph, the ends, and highlights.

import { isInView } from "./scene.js";
import { outlineCell } from "./vector.js";
import { CORRIDOR } from "./weave.js";

/** @typedef {import("./scene.js").Frame} Frame */

const MOST_LINKS = 4000;
/** In CSS pixels: the least disc on which the name of an end can be read. */
const NAMED_END_RADIUS = 9;

/** The pixel at a cell's centre. @param {Frame} frame @param {number} cell @returns {[number, number]} */
export const pixelOf = ({ scene: { geometry }, scale, left, top }, cell) => [
  geometry.x[cell] * scale + left,
  geometry.y[cell] * scale + top,
];

/**
 * Whether a straight line between two cells would run across the picture where the maze does not.
 * @param {import("../replay/geometry.js").Geometry} geometry @param {number} one @param {number} other
 */
function areParted(geometry, one, other) {
  const { x, y, hasSeams, floors } = geometry;
  const { left, top, right, bottom } = floors[0];
  const isFar =
    Math.abs(x[one] - x[other]) > (right - left) / 2 ||
    Math.abs(y[one] - y[other]) > (bottom - top) / 2;
  return geometry.floorOf(one) !== geometry.floorOf(other) || (hasSeams && isFar);
}

/** @param {Frame} frame */
export function paintLinks(frame) {
  const { context, scale } = frame;
  const { geometry, links = [] } = frame.scene;
  const radius = Math.max(1.5, scale * 0.13);
  const dots = new Path2D();
  context.beginPath();
  for (let index = 0, drawn = 0; index < links.length && drawn < MOST_LINKS; index += 2) {
    if (!isInView(frame, links[index]) && !isInView(frame, links[index + 1])) continue;
    drawn++;
    const ends = [pixelOf(frame, links[index]), pixelOf(frame, links[index + 1])];
    context.moveTo(...ends[0]);
    if (!areParted(geometry, links[index], links[index + 1])) context.lineTo(...ends[1]);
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

/** In pixels, for a mark that stays clear of the cell's walls. @param {Frame} frame @param {number} cell @param {number} largest in cells */
export function markRadius({ scene: { geometry }, scale }, cell, largest) {
  const room = geometry.isWoven ? CORRIDOR / 2 : geometry.clearance(cell);
  return scale * Math.min(largest, 0.86 * room);
}

/** The start is a disc with an arrow, and the goal a disc with a star. @param {Frame} frame */
export function paintEnds(frame) {
  const { context, palette, scene } = frame;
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
      const radius = Math.max(5 * frame.density, markRadius(frame, cell, 0.36));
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

/** Names take the place of the signs. One that would cover another waits for a closer zoom. @param {Frame} frame */
export function paintEndNames(frame) {
  const { context, palette, scene } = frame;
  /** @type {number[][]} */
  const taken = [];
  for (const kind of /** @type {const} */ (["entrances", "exits"]))
    scene.endNames?.[kind].forEach((name, index) => {
      const cell = scene[kind]?.[index];
      if (cell === undefined || !isInView(frame, cell)) return;
      const [x, y] = pixelOf(frame, cell);
      const radius = Math.max(NAMED_END_RADIUS * frame.density, markRadius(frame, cell, 0.36));
      if (taken.some((at) => Math.hypot(at[0] - x, at[1] - y) < 1.8 * radius)) return;
      taken.push([x, y]);
      disc(context, x, y, radius, kind === "exits" ? palette.path : palette.start);
      write(frame, name, [x, y + 0.05 * radius], (2.1 * radius) / name.length, palette.paper);
    });
}

/** Draw the eye to one cell. One beneath has a broken line. @param {Frame} frame @param {number} cell @param {string} colour */
export function spotlight(frame, cell, colour) {
  const { context, density } = frame;
  context.beginPath();
  if (frame.scale > 10 * density) outlineCell(frame, cell);
  else context.arc(...pixelOf(frame, cell), 8 * density, 0, 2 * Math.PI);
  context.strokeStyle = colour;
  context.lineWidth = 3.5 * density;
  context.lineJoin = "round";
  context.lineCap = "butt";
  context.setLineDash(frame.scene.geometry.isBeneath(cell) ? [5 * density, 4 * density] : []);
  context.stroke();
  context.setLineDash([]);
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

/** @param {Frame} frame @param {string} text @param {number[]} at @param {number} size @param {string} colour */
export function write({ context }, text, [x, y], size, colour) {
  Object.assign(context, {
    font: `700 ${size}px system-ui, sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: colour,
  });
  context.fillText(text, x, y);
}
