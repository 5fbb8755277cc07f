// Draw the game.

import { holds } from "../../canvas/locks.js";
import { disc, markRadius, pixelOf, write } from "../../canvas/overlays.js";
import { strokeRoute } from "../../canvas/route.js";
import { isInView } from "../../canvas/scene.js";
import { MARK } from "../../replay/board.js";
import { preview } from "../../state/firstLink.js";
import { plainScene, run } from "../../state/run.js";
import { paintConfetti } from "./confetti.js";
import { paintFigures } from "./figures.js";
import { gestureToShow, isFirstLevel, paintHand } from "./gestureHint.js";
import { match } from "./match.js";
import { confetti, frames, hintMs } from "./motion.js";

/** @typedef {import("../../canvas/scene.js").Frame} Frame */
/** @typedef {import("../../engine/protocol.js").GameState} GameState */

const KEY_LABELS = "→C↓Z←Q↑E";
/** Not round and with no star, so that it is not taken for the goal. */
const ARROW = "M14 0L0-11v7h-13v8H0v7z";
/** @type {Record<string, string>} */
export const ITEM_SYMBOLS = { fast: "»", slow: "≈", invisible: "◌" };

/** @returns {import("../../canvas/scene.js").Scene | null} */
export function playScene() {
  if (preview.value) return { ...preview.value, costs: null };
  const current = match.value;
  const state = current?.state.value;
  frames.value;
  const [burst, hintTime, gesture] = [confetti.value, hintMs.value, gestureToShow()];
  if (!current || !state)
    return run.value?.keys.fog === "1" && !current?.problem.value ? null : plainScene(run.value);
  const scene = plainScene(run.value);
  if (!scene) return null;
  const isWon = state.ending === "won";
  const seen = isWon ? null : current.seen;
  const floor = isWon ? undefined : state.floor;
  const exits = scene.exits?.filter((exit) => isWon || scene.geometry.floorOf(exit) === floor);
  const sight = seen && new Set(state.inSight);
  const marks = seen ? new Uint8Array(seen.length).fill(MARK.uncarved) : undefined;
  for (const cell of sight ?? []) if (marks) marks[cell] = MARK.none;
  /** @param {Frame} frame */
  const drawOver = (frame) => {
    paintRoutes(frame, state, current.best);
    for (const [cell, item] of state.items)
      if ((!seen || seen[cell]) && isInView(frame, cell)) paintItem(frame, cell, item);
    const needsKeys = !scene.geometry.isBoxes || isFirstLevel();
    if (!state.ending && needsKeys && matchMedia("(hover: hover)").matches) paintKeys(frame, state);
    paintFigures(frame, state, sight, current.keys.rival);
    if (exits?.length) paintExitArrow(frame, exits);
    if (gesture) paintHand(frame, gesture, hintTime);
    if (burst < 1) paintConfetti(frame, burst);
  };
  // A key that is held has left its cell, until the routes are compared.
  const keys = scene.keys?.filter(({ lock }) => isWon || !holds(state.held, lock));
  const locks = { keys, held: isWon ? 0 : state.held };
  const shown = seen ?? undefined;
  const ends = { entrances: [], endNames: null }; // any exit wins
  return { ...scene, ...locks, ...ends, costs: null, floor, marks, shown, drawOver };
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
      dashes: [0, 1.9],
    });
}

/** @param {Frame} frame @param {number} cell @param {string} item */
function paintItem(frame, cell, item) {
  const at = pixelOf(frame, cell);
  const radius = markRadius(frame, cell, 0.3);
  disc(frame.context, ...at, radius, frame.palette.colour(item));
  write(frame, ITEM_SYMBOLS[item], at, radius * 1.65, frame.palette.paper);
}

/** When no exit is in view, an arrow at the edge points to the nearest. @param {Frame} frame @param {number[]} exits */
function paintExitArrow(frame, exits) {
  const { context, density } = frame;
  const { width, height } = context.canvas;
  const points = exits.map((exit) => pixelOf(frame, exit));
  if (points.some(([x, y]) => x >= 0 && y >= 0 && x <= width && y <= height)) return;
  const away = (/** @type {number[]} */ [x, y]) => Math.hypot(x - width / 2, y - height / 2);
  const [x, y] = points.toSorted((a, b) => away(a) - away(b))[0];
  const inside = (/** @type {number} */ value, /** @type {number} */ side) =>
    Math.min(Math.max(value, 18 * density), side - 18 * density);
  const [atX, atY] = [inside(x, width), inside(y, height)];
  const arrow = new Path2D(ARROW);
  context.save();
  context.setTransform(density, 0, 0, density, atX, atY);
  context.rotate(Math.atan2(y - atY, x - atX));
  const { paper, path } = frame.palette;
  Object.assign(context, { strokeStyle: paper, fillStyle: path, lineWidth: 6, lineJoin: "round" });
  context.stroke(arrow);
  context.fill(arrow);
  context.restore();
}

/** Off the square grid, and to a beginner, show which key takes which way. @param {Frame} frame @param {GameState} state */
function paintKeys(frame, { ways }) {
  for (const { cell, compass } of ways)
    if (compass !== null)
      write(
        frame,
        KEY_LABELS[compass],
        pixelOf(frame, cell),
        frame.scale * 0.36,
        frame.palette.colour("faint"),
      );
}
