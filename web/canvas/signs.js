// The signs that say how a maze's parts join: at seams, above floors and on stairs.

import { disc, markRadius, pixelOf, polygon, write } from "./overlays.js";
import { isInView, isShown, pixelAt } from "./scene.js";

/** @typedef {import("./scene.js").Frame} Frame */

/** In CSS pixels, so that they can be read however large the maze is. */
const LEAST_LABEL = 11;
const LEAST_NAME = 6;
const STAIR_RADIUS = { least: 3, numbered: 4.5, whole: 8 };

/** @param {Frame} frame */
export function paintSigns(frame) {
  const { context, scene, scale, palette, density } = frame;
  const { geometry } = scene;
  context.save();
  context.lineCap = "round";
  geometry.floors.forEach(({ label, seamLines }, floor) => {
    if (floor !== (scene.floor ?? floor)) return;
    paintSeams(frame, seamLines);
    if (label) paintLabel(frame, `${floor + 1}`, label);
  });
  const gates = geometry.gates.filter(([cell, beyond]) => isJoined(scene, cell, beyond));
  gates.forEach(([cell, , places], index) => {
    const name = geometry.gateNames[index];
    const size = scale * (name.length > 1 ? 0.34 : 0.42);
    if (size < LEAST_NAME * density || !isShown(scene, cell)) return;
    for (const at of places) write(frame, name, pixelAt(frame, at), size, palette.link);
  });
  geometry.stairs.forEach(([foot, head], index) => {
    const isOpen = isJoined(scene, foot, head);
    // The editor shows where a closed stair could be opened.
    if (!isOpen && !scene.hasGridLines) return;
    context.globalAlpha = isOpen ? 1 : 0.3;
    for (const cell of [foot, head]) {
      if (isInView(frame, cell) && isShown(scene, cell))
        paintStair(frame, cell, index + 1, cell === foot);
    }
  });
  context.restore();
}

/** @param {Frame["scene"]} scene @param {number} cell @param {number} other */
function isJoined({ unit, solid, open, geometry }, cell, other) {
  if (unit === "tiles") return !solid[cell] && !solid[other];
  return ((open[cell] >> geometry.ports.to(cell, other)) & 1) === 1;
}

/** @param {Frame} frame @param {number[][][]} lines */
function paintSeams(frame, lines) {
  const { context } = frame;
  context.beginPath();
  for (const [first, ...rest] of lines) {
    context.moveTo(...pixelAt(frame, first));
    for (const point of rest) context.lineTo(...pixelAt(frame, point));
  }
  context.strokeStyle = frame.palette.link;
  context.lineWidth = Math.max(frame.density, frame.scale * 0.055);
  context.stroke();
}

/** A floor's number. @param {Frame} frame @param {string} number @param {number[]} place */
function paintLabel(frame, number, place) {
  const { context, scale, palette } = frame;
  const size = Math.max(LEAST_LABEL * frame.density, scale * 0.7);
  const [x, y] = pixelAt(frame, place);
  if (size <= scale * 1.3) {
    write(frame, number, [x, y - Math.max(0, size * 0.7 - scale * 0.5)], size, palette.wall);
    return;
  }
  // Too large for the gap, it becomes a badge on its own floor's edge, clear of the floor above.
  const radius = size * 0.6;
  const middle = y - scale * 0.6 + radius;
  disc(context, x, middle, radius, palette.wall);
  write(frame, number, [x, middle + size * 0.05], size * 0.9, palette.paper);
}

/**
 * Its number, with a triangle that points the way. A small mark has room for only one of the two.
 * @param {Frame} frame @param {number} cell @param {number} number @param {boolean} isUp
 */
function paintStair(frame, cell, number, isUp) {
  const { context, palette, density } = frame;
  const { geometry, entrances = [], exits = [] } = frame.scene;
  // An end takes the middle of its cell, so the mark steps aside.
  const aside = entrances.includes(cell) || exits.includes(cell);
  const radius = Math.max(
    STAIR_RADIUS.least * density,
    Math.min(STAIR_RADIUS.whole * density, frame.scale * geometry.clearance(cell)),
    markRadius(frame, cell, aside ? 0.3 : 0.42),
  );
  const [x, y] = pixelOf(frame, cell).map((middle) => middle + (aside ? 1.3 * radius : 0));
  const way = isUp ? -1 : 1;
  /** @param {number} shift @param {number} size both in radii */
  const paintNumber = (shift, size) =>
    write(
      frame,
      `${number}`,
      [x, y + (0.05 + shift) * radius],
      radius * size * (number > 9 ? 0.85 : 1),
      palette.paper,
    );
  /** @param {number} shift @param {number} size both in radii */
  const paintTriangle = (shift, size) => {
    context.beginPath();
    polygon(context, x, y + shift * radius, [size * radius], 3, (way * Math.PI) / 2);
    context.fillStyle = palette.paper;
    context.fill();
  };
  disc(context, x, y, radius, palette.link);
  if (radius >= STAIR_RADIUS.whole * density) {
    paintNumber(-way * 0.27, 1.15);
    paintTriangle(way * 0.48, 0.4);
  } else if (radius >= STAIR_RADIUS.numbered * density) paintNumber(0, 1.65);
  else paintTriangle(0, 0.65);
}
