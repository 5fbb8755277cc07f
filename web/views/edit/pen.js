// Drawing by mouse, finger and keyboard.

import { signal } from "@preact/signals";
import { run } from "../../state/session.js";
import { beginStroke, tool, touch } from "./editor.js";

/** The keyboard's place, and the side of it that Enter acts on. */
export const cursor = signal(/** @type {{cell: number, side: number} | null} */ (null));

const NEAR_A_SIDE = 0.24;
const STROKE_STEP = 0.2;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

export const actsOnSides = () =>
  run.value?.blank.unit === "cells" && ["wall", "erase"].includes(tool.value);

/** @param {import("../../canvas/surface.js").Surface} surface */
export function attachPen(surface) {
  const { canvas } = surface;
  /** @type {number[] | null} */
  let last = null;
  let touched = "";

  /** A drag takes only the sides that it runs along, not those that meet it at corners. @param {number} x @param {number} y @param {boolean} isTap */
  function touchAt(x, y, isTap) {
    const { geometry } = run.value ?? {};
    const cell = geometry?.cellAt(x, y) ?? -1;
    if (!geometry || cell < 0) return;
    const distances = geometry.sideDistances(cell, x, y);
    const [nearest, next] = distances.toSorted((a, b) => a - b);
    if (actsOnSides() && !isTap && (nearest > NEAR_A_SIDE || next < NEAR_A_SIDE + 0.02)) return;
    const side = actsOnSides() ? distances.indexOf(nearest) : 0;
    if (touched !== `${cell} ${side}`) touch(cell, side);
    touched = `${cell} ${side}`;
  }

  surface.isClaimed = () => tool.value !== "pan";
  canvas.onpointerdown = (event) => {
    last = event.isPrimary && !event.button && tool.value !== "pan" ? surface.pointOf(event) : null;
    if (!last) return;
    [touched, cursor.value] = ["", null];
    canvas.setPointerCapture(event.pointerId);
    beginStroke();
    touchAt(last[0], last[1], false);
  };
  canvas.onpointermove = (event) => {
    if (!last || tool.value.startsWith("add-")) return;
    const [[fromX, fromY], [x, y]] = [last, surface.pointOf(event)];
    const steps = Math.min(500, Math.ceil(Math.hypot(x - fromX, y - fromY) / STROKE_STEP));
    for (let step = 1; step <= steps; step++)
      touchAt(fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps, false);
    last = [x, y];
  };
  canvas.onpointerup = () => {
    if (last && !touched) touchAt(last[0], last[1], true);
    last = null;
  };
  canvas.onpointercancel = () => {
    last = null;
  };
  canvas.onkeydown = onKey;
}

/** Arrows move the cursor, R turns it to the next side, and Enter uses the tool. @param {KeyboardEvent} event */
function onKey(event) {
  const { geometry, maze } = run.value ?? {};
  if (!geometry || !maze || event.ctrlKey || event.metaKey) return;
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
    beginStroke();
    touch(cell, side);
  } else {
    return;
  }
  event.preventDefault();
}
