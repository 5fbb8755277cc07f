// The player, the guards and the rival. Each glides towards the cell that Python says it is in.

import { disc, markRadius, polygon, write } from "../../canvas/overlays.js";
import { isInView, pixelAt } from "../../canvas/scene.js";
import { CORRIDOR } from "../../canvas/weave.js";
import { wantsStillness } from "../../state/appearance.js";

/** @import {Frame} from "../../canvas/scene.js" */
/** @import {GameState} from "../../engine/protocol.js" */
/** @import {Geometry} from "../../replay/geometry.js" */

/**
 * @typedef {object} Figure
 * @property {number} cell
 * @property {number} from the cell that it was in before
 * @property {number[]} at where it is drawn
 * @property {number[]} [lap] having crossed a seam, the shift to where it is seen leaving
 */

const GLIDE_MS = { player: 38, other: 95 };
/** From farther off, as after an undo across a seam, a figure would slide over the maze. */
const LONGEST_GLIDE = 3;
/** Beneath a crossing, enough shows through to say where one is. */
const THROUGH_A_BRIDGE = 0.25;

/** By name. @type {Map<string, Figure>} */
export const figures = new Map();

/** @param {GameState} state @returns {[string, number][]} */
function cellsOf({ route, guards, rival }) {
  /** @type {[string, number][]} */
  const cells = guards.map(({ cell }, index) => [`guard${index}`, cell]);
  if (rival !== null) cells.push(["rival", rival]);
  return [...cells, ["player", route[route.length - 1]]];
}

/** @param {Geometry} geometry @param {number[]} at @param {number} cell */
const distanceTo = ({ x, y }, at, cell) => Math.hypot(at[0] - x[cell], at[1] - y[cell]);

/** The figure as it sets out for another cell. @param {Geometry} geometry @param {Figure} figure @param {number} cell @returns {Figure} */
function bound(geometry, { cell: from, at: [x, y] }, cell) {
  const lap = geometry.ports.seamShift(from, cell);
  const at = lap ? [x - lap[0], y - lap[1]] : [x, y];
  const isCutOff =
    geometry.floorOf(from) !== geometry.floorOf(cell) ||
    (geometry.hasSeams && distanceTo(geometry, at, cell) > LONGEST_GLIDE);
  return {
    cell,
    from,
    lap: lap && [...lap],
    at: isCutOff ? [geometry.x[cell], geometry.y[cell]] : at,
  };
}

/** @param {Geometry} geometry @param {GameState} state @param {number} elapsed @returns {boolean} whether any moved */
export function glide(geometry, state, elapsed) {
  let hasMoved = false;
  for (const [name, cell] of cellsOf(state)) {
    const before = figures.get(name);
    if (before?.cell === cell && distanceTo(geometry, before.at, cell) === 0) continue;
    const target = [geometry.x[cell], geometry.y[cell]];
    let figure = before ?? { cell, from: cell, at: target };
    if (figure.cell !== cell) figure = bound(geometry, figure, cell);
    const isThere = wantsStillness() || distanceTo(geometry, figure.at, cell) < 0.01;
    const left = isThere ? 0 : Math.exp(-elapsed / GLIDE_MS[name === "player" ? name : "other"]);
    const at = target.map((value, axis) => value + (figure.at[axis] - value) * left);
    figures.set(name, { ...figure, at });
    hasMoved = true;
  }
  return hasMoved;
}

/** @param {Frame} frame @param {GameState} state @param {Set<number> | null} sight */
export function paintFigures(frame, state, sight) {
  const { context, scene } = frame;
  cellsOf(state).forEach(([name, cell], index) => {
    const figure = figures.get(name);
    if (!figure || !isInView(frame, figure.cell) || (sight && !sight.has(cell))) return;
    const { at, lap } = figure;
    const radius = Math.max(5 * frame.density, markRadius(frame, figure.cell, 0.34));
    /** @param {number[]} point @param {number} opacity */
    const paint = (point, opacity) => {
      context.globalAlpha = opacity * (name === "player" && state.effects.invisible ? 0.35 : 1);
      paintFace(frame, pixelAt(frame, point), radius, name, state.guards[index]);
    };
    context.save();
    const tunnel = [figure.cell, figure.from].find((each) => scene.geometry.isBeneath(each));
    if (tunnel !== undefined) {
      paint(at, THROUGH_A_BRIDGE);
      keepOffBridge(frame, tunnel);
    }
    // It fades out by one edge as it fades in by the other.
    const toGo = lap ? Math.min(1, distanceTo(scene.geometry, at, figure.cell)) : 0;
    if (lap) paint([at[0] + lap[0], at[1] + lap[1]], toGo);
    paint(at, 1 - toGo);
    context.restore();
  });
}

/** Clip what is drawn next to all but the corridor over a cell. @param {Frame} frame @param {number} cell */
function keepOffBridge(frame, cell) {
  const { context, scale, scene } = frame;
  const { x, y } = scene.geometry;
  const corner = pixelAt(frame, [x[cell] - CORRIDOR / 2, y[cell] - CORRIDOR / 2]);
  context.beginPath();
  context.rect(0, 0, context.canvas.width, context.canvas.height);
  context.rect(...corner, CORRIDOR * scale, CORRIDOR * scale);
  context.clip("evenodd");
}

/** @param {Frame} frame @param {number[]} at @param {number} radius @param {string} name @param {GameState["guards"][number]} [guard] */
function paintFace(frame, [x, y], radius, name, guard) {
  const { context, palette } = frame;
  if (guard) {
    context.beginPath();
    polygon(context, x, y, [radius * 1.3, radius * 0.95], 16);
    context.fillStyle = guard.isChasing ? palette.path : palette.wall;
    context.fill();
  } else if (name === "rival") {
    // Square, since every other mark is round.
    context.beginPath();
    context.roundRect(x - radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8, radius * 0.3);
    context.fillStyle = palette.colour("head");
    context.fill();
  } else disc(context, x, y, radius, palette.start);
  if (guard?.isChasing) write(frame, "!", [x, y], radius * 1.5, palette.paper);
  else
    for (const side of [-1, 1])
      disc(context, x + side * radius * 0.36, y - radius * 0.15, radius * 0.19, palette.paper);
}
