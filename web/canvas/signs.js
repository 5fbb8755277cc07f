// The signs that say how a maze's parts join: lines at seams, floors' numbers and stairs' marks.

import { disc, markRadius, pixelOf, polygon, write } from "./overlays.js";
import { isInView, isShown, pixelAt } from "./scene.js";

/** @typedef {import("./scene.js").Frame} Frame */

/** In CSS pixels, so that they can be read however large the maze is. */
const LEAST_LABEL = 11;
const LEAST_STAIR_RADIUS = 8;

/** @param {Frame} frame */
export function paintSigns(frame) {
  const { context, scene, scale, palette, density } = frame;
  const { geometry, open, solid } = scene;
  context.save();
  context.lineCap = "round";
  geometry.floors.forEach(({ label, seamLines }, floor) => {
    if (floor !== (scene.floor ?? floor)) return;
    paintSeams(frame, seamLines);
    if (!label) return;
    const size = Math.max(LEAST_LABEL * density, scale * 0.7);
    const [x, y] = pixelAt(frame, label);
    const middle = y - Math.max(0, size * 0.7 - scale * 0.5); // a large number keeps off its floor
    if (size > scale * 1.5) disc(context, x, middle, size * 0.65, palette.paper);
    write(frame, `${floor + 1}`, [x, middle], size, palette.wall);
  });
  geometry.stairs.forEach(([foot, head], index) => {
    const isOpen =
      scene.unit === "tiles"
        ? !solid[foot] && !solid[head]
        : (open[foot] >> geometry.ports.to(foot, head)) & 1;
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

/** Its number, with a triangle that points the way. @param {Frame} frame @param {number} cell @param {number} number @param {boolean} isUp */
function paintStair(frame, cell, number, isUp) {
  const { context, palette } = frame;
  const { entrances = [], exits = [] } = frame.scene;
  // An end takes the middle of its cell, so the mark steps aside.
  const aside = entrances.includes(cell) || exits.includes(cell);
  const radius = Math.max(
    LEAST_STAIR_RADIUS * frame.density,
    markRadius(frame, cell, aside ? 0.3 : 0.42),
  );
  const [x, y] = pixelOf(frame, cell).map((middle) => middle + (aside ? 1.3 * radius : 0));
  const way = isUp ? -1 : 1;
  disc(context, x, y, radius, palette.link);
  write(
    frame,
    `${number}`,
    [x, y + (0.05 - way * 0.27) * radius],
    radius * (number > 9 ? 1 : 1.15),
    palette.paper,
  );
  context.beginPath();
  polygon(context, x, y + way * radius * 0.48, [radius * 0.4], 3, (way * Math.PI) / 2);
  context.fill();
}
