// Drawing by mouse, finger and keyboard.

import { signal } from "@preact/signals";
import { areAlike } from "../../state/job.js";
import { run } from "../../state/run.js";
import { isChord, isForControl } from "../../ui/shortcuts.js";
import { beginStroke, tool, touch } from "./editor.js";

/** @typedef {{cell: number, side: number}} Spot */

/** The keyboard's place, and the side of it that Enter acts on. */
export const cursor = signal(/** @type {Spot | null} */ (null));
/** Where a click would land. */
export const hovered = signal(/** @type {Spot | null} */ (null));

const NEAR_A_SIDE = 0.24;
const STROKE_STEP = 0.2;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

export const actsOnSides = () =>
  run.value?.blank.unit === "cells" && ["wall", "erase"].includes(tool.value);

/** The cell under a point and its nearest side. `isClear` if no other side is near. @param {number} x @param {number} y */
function spotAt(x, y) {
  const { geometry } = run.value ?? {};
  const cell = geometry?.cellAt(x, y) ?? -1;
  if (!geometry || cell < 0) return null;
  if (!actsOnSides()) return { cell, side: 0, isClear: true };
  const distances = geometry.sideDistances(cell, x, y);
  const [nearest, next] = distances.toSorted((a, b) => a - b);
  const isClear = nearest <= NEAR_A_SIDE && next >= NEAR_A_SIDE + 0.02;
  return { cell, side: distances.indexOf(nearest), isClear };
}

/** @param {import("../../canvas/surface.js").Surface} surface */
export function attachPen(surface) {
  const { canvas } = surface;
  /** @type {number[] | null} */
  let last = null;
  let touched = "";
  let height = 0;

  /** A drag takes only the sides that it runs along, not those that meet it at corners. @param {number} x @param {number} y @param {boolean} isTap */
  function touchAt(x, y, isTap) {
    const spot = spotAt(x, y);
    if (!spot || !(isTap || spot.isClear)) return;
    if (touched !== `${spot.cell} ${spot.side}`) touch(spot.cell, spot.side);
    touched = `${spot.cell} ${spot.side}`;
  }

  surface.isClaimed = () => tool.value !== "pan";
  canvas.onpointerdown = (event) => {
    last = event.isPrimary && !event.button && tool.value !== "pan" ? surface.pointOf(event) : null;
    if (!last) return;
    [touched, height, cursor.value] = ["", canvas.clientHeight, null];
    canvas.setPointerCapture(event.pointerId);
    beginStroke(last[0], last[1]);
    touchAt(last[0], last[1], false);
  };
  canvas.onpointermove = (event) => {
    const [x, y] = surface.pointOf(event);
    const spot = event.pointerType === "touch" ? null : spotAt(x, y);
    if (!areAlike(spot, hovered.value)) hovered.value = spot;
    if (canvas.clientHeight !== height) last = null; // a message has moved the maze
    if (!last || tool.value.startsWith("add-")) return;
    const [fromX, fromY] = last;
    const steps = Math.min(500, Math.ceil(Math.hypot(x - fromX, y - fromY) / STROKE_STEP));
    for (let step = 1; step <= steps; step++)
      touchAt(fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps, false);
    last = [x, y];
  };
  canvas.onpointerleave = () => {
    hovered.value = null;
  };
  canvas.onpointerup = () => {
    if (last && !touched) touchAt(last[0], last[1], true);
    last = null;
  };
  canvas.onpointercancel = () => {
    last = null;
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}

/** Arrows move the cursor, R turns it to the next side, and Enter uses the tool. @param {KeyboardEvent} event */
function onKey(event) {
  const { geometry, maze } = run.value ?? {};
  if (!geometry || !maze || isForControl(event) || isChord(event)) return;
  const { cell, side } =
    cursor.value && cursor.value.cell < geometry.size
      ? cursor.value
      : { cell: maze.entrances[0], side: 0 };
  const offsets = geometry.offsetsOf(cell);
  if (event.key in ARROWS) {
    const [across, down] = ARROWS[event.key];
    const toward = (/** @type {number} */ offset) =>
      (geometry.x[cell + offset] - geometry.x[cell]) * across +
      (geometry.y[cell + offset] - geometry.y[cell]) * down;
    const best = offsets.toSorted((a, b) => toward(b) - toward(a))[0];
    const onward = toward(best) > 0.1 ? cell + best : cell;
    cursor.value = { cell: onward, side: side % geometry.offsetsOf(onward).length };
  } else if (event.key.toLowerCase() === "r") {
    cursor.value = { cell, side: (side + 1) % offsets.length };
  } else if ((event.key === "Enter" || event.key === " ") && tool.value !== "pan") {
    cursor.value = { cell, side };
    beginStroke(geometry.x[cell], geometry.y[cell]);
    touch(cell, side);
  } else {
    return;
  }
  event.preventDefault();
}
