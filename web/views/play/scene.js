// Draw the game. Everyone glides towards the cell that Python says they are in.

import { signal } from "@preact/signals";
import { disc, pixelOf, polygon } from "../../canvas/overlays.js";
import { strokeRoute } from "../../canvas/route.js";
import { MARK } from "../../replay/board.js";
import { wantsStillness } from "../../state/appearance.js";
import { plainScene, run } from "../../state/run.js";
import { match } from "./match.js";

/** @typedef {import("../../canvas/scene.js").Frame} Frame */
/** @typedef {import("../../engine/protocol.js").GameState} GameState */

const GLIDE_MS = { player: 38, other: 95 };
const KEY_LABELS = "→C↓Z←Q↑E";
/** @type {Record<string, string>} */
export const ITEM_SYMBOLS = { fast: "»", slow: "≈", invisible: "◌" };

/** Where each figure is drawn, by name. @type {Map<string, number[]>} */
const places = new Map();
const glides = signal(0);

/** @param {GameState} state @returns {[string, number][]} */
function figuresOf({ route, guards, rival }) {
  /** @type {[string, number][]} */
  const figures = guards.map(({ cell }, index) => [`guard${index}`, cell]);
  if (rival !== null) figures.push(["rival", rival]);
  return [...figures, ["player", route[route.length - 1]]];
}

/** Move the figures and the camera at every frame. @param {import("../../canvas/surface.js").Surface} surface */
export function animate(surface) {
  let [frame, last] = [0, performance.now()];
  /** @type {unknown} */
  let watched;
  let wasOver = false;
  const tick = () => {
    frame = requestAnimationFrame(tick);
    const [now, state] = [performance.now(), match.value?.state.value];
    const elapsed = now - last;
    last = now;
    if (!state || !match.value) return;
    const isNew = watched !== match.value || wasOver !== Boolean(state.ending);
    if (watched !== match.value) places.clear();
    [watched, wasOver] = [match.value, Boolean(state.ending)];
    const hasMoved = glide(match.value.geometry, state, elapsed);
    if (hasMoved) glides.value++;
    const player = places.get("player") ?? null;
    if (isNew) surface.frameOn(state.ending === "won" ? null : player);
    else if (hasMoved && player && !state.ending) surface.follow(player);
  };
  tick();
  return () => cancelAnimationFrame(frame);
}

/** @param {import("../../replay/geometry.js").Geometry} geometry @param {GameState} state @param {number} elapsed */
function glide(geometry, state, elapsed) {
  let hasMoved = false;
  for (const [name, cell] of figuresOf(state)) {
    const [target, place] = [[geometry.x[cell], geometry.y[cell]], places.get(name)];
    if (place?.[0] === target[0] && place[1] === target[1]) continue;
    const isThere =
      !place || wantsStillness() || Math.hypot(place[0] - target[0], place[1] - target[1]) < 0.01;
    const left = Math.exp(-elapsed / (name === "player" ? GLIDE_MS.player : GLIDE_MS.other));
    places.set(
      name,
      isThere ? target : target.map((value, axis) => value + (place[axis] - value) * left),
    );
    hasMoved = true;
  }
  return hasMoved;
}

/** @returns {import("../../canvas/scene.js").Scene | null} */
export function playScene() {
  const current = match.value;
  const state = current?.state.value;
  glides.value;
  if (!current || !state)
    return run.value?.keys.fog === "1" && !current?.problem.value ? null : plainScene(run.value);
  const scene = plainScene(run.value);
  if (!scene) return null;
  const seen = state.ending === "won" ? null : current.seen;
  const sight = seen && new Set(state.inSight);
  const marks = seen ? new Uint8Array(seen.length).fill(MARK.uncarved) : undefined;
  for (const cell of sight ?? []) if (marks) marks[cell] = MARK.none;
  /** @param {Frame} frame */
  const drawOver = (frame) => {
    paintRoutes(frame, state, current.best);
    for (const [cell, item] of state.items) if (!seen || seen[cell]) paintItem(frame, cell, item);
    if (!state.ending && !scene.geometry.isBoxes && matchMedia("(hover: hover)").matches)
      paintKeys(frame, state);
    paintFigures(frame, state, sight);
    if (scene.exits) paintBeacon(frame, scene.exits);
  };
  return { ...scene, costs: null, marks, shown: seen ?? undefined, entrances: [], drawOver };
}

/** @param {Frame} frame @param {GameState} state @param {Int32Array} best */
function paintRoutes(frame, { route, hint, ending }, best) {
  const { context, palette } = frame;
  context.globalAlpha = ending ? 0.45 : 0.3;
  strokeRoute(frame, route, { colour: palette.start, width: 0.42 });
  context.globalAlpha = 1;
  if (ending === "won") strokeRoute(frame, best, { colour: palette.path, width: 0.12 });
  else
    strokeRoute(frame, [route[route.length - 1], ...hint], {
      colour: palette.path,
      width: 0.2,
      isDotted: true,
    });
}

/** @param {Frame} frame @param {string} text @param {number[]} at @param {number} size @param {string} colour */
function write({ context }, text, [x, y], size, colour) {
  Object.assign(context, {
    font: `700 ${size}px system-ui, sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: colour,
  });
  context.fillText(text, x, y);
}

/** @param {Frame} frame @param {number} cell @param {string} item */
function paintItem(frame, cell, item) {
  const at = pixelOf(frame, cell);
  disc(frame.context, ...at, frame.scale * 0.3, frame.palette.colour(item));
  write(frame, ITEM_SYMBOLS[item], at, frame.scale * 0.5, frame.palette.paper);
}

/** When no exit is in view, an arrow at the edge points to the nearest. @param {Frame} frame @param {number[]} exits */
function paintBeacon(frame, exits) {
  const { context, density } = frame;
  const { width, height } = context.canvas;
  const points = exits.map((exit) => pixelOf(frame, exit));
  if (points.some(([x, y]) => x >= 0 && y >= 0 && x <= width && y <= height)) return;
  const away = (/** @type {number[]} */ [x, y]) => Math.hypot(x - width / 2, y - height / 2);
  const [x, y] = points.toSorted((a, b) => away(a) - away(b))[0];
  const inside = (/** @type {number} */ value, /** @type {number} */ side) =>
    Math.min(Math.max(value, 18 * density), side - 18 * density);
  const [atX, atY] = [inside(x, width), inside(y, height)];
  const bearing = Math.atan2(y - atY, x - atX);
  disc(context, atX, atY, 10 * density, frame.palette.path);
  context.beginPath();
  polygon(
    context,
    atX + 9 * density * Math.cos(bearing),
    atY + 9 * density * Math.sin(bearing),
    [9 * density],
    3,
    bearing,
  );
  context.fill();
  write(frame, "★", [atX, atY], 13 * density, frame.palette.paper);
}

/** Off the square grid, show which key takes which way. @param {Frame} frame @param {GameState} state */
function paintKeys(frame, { ways }) {
  for (const { cell, compass } of ways)
    write(
      frame,
      KEY_LABELS[compass],
      pixelOf(frame, cell),
      frame.scale * 0.36,
      frame.palette.colour("faint"),
    );
}

/** @param {Frame} frame @param {GameState} state @param {Set<number> | null} sight */
function paintFigures(frame, state, sight) {
  const { context, palette } = frame;
  const radius = Math.max(5 * frame.density, frame.scale * 0.34);
  figuresOf(state).forEach(([name, cell], index) => {
    const place = places.get(name);
    if (!place || (sight && !sight.has(cell))) return;
    const [x, y] = [place[0] * frame.scale + frame.left, place[1] * frame.scale + frame.top];
    const guard = state.guards[index];
    if (guard) {
      context.beginPath();
      polygon(context, x, y, [radius * 1.3, radius * 0.95], 16);
      context.fillStyle = guard.isChasing ? palette.path : palette.wall;
      context.fill();
    } else {
      context.globalAlpha = name === "player" && state.effects.invisible ? 0.35 : 1;
      disc(context, x, y, radius, name === "rival" ? palette.link : palette.start);
    }
    if (guard?.isChasing) write(frame, "!", [x, y], radius * 1.5, palette.paper);
    else
      for (const side of [-1, 1])
        disc(context, x + side * radius * 0.36, y - radius * 0.15, radius * 0.19, palette.paper);
    context.globalAlpha = 1;
  });
}
