// Cells and walls written straight into pixels, for when too many are in view to draw as shapes.

import { channels, FILL, mix } from "./palette.js";
import { fillsOf, terrainOpacity } from "./scene.js";
import { eachWall } from "./walls.js";
import { eachInsetBox, eachInsetWall, isInset, withThoseBeneath } from "./weave.js";

/** @typedef {import("./scene.js").Frame} Frame */
/** @typedef {{count: number, at: Float64Array}} Corners */

const MOST_PIXELS = 1_500_000;
const LEAST_PIXELS_FOR_WALLS = 2.5;
const LEAST_PIXELS_FOR_INSET = 6;
const MARGIN = 48; // round the picture, so that no cell at its edge needs clipping

/** A square that stands in for a turned cell. */
const TURNED_CELL = Float64Array.of(-0.6, -0.6, 0.6, -0.6, 0.6, 0.6, -0.6, 0.6, -0.6, -0.6);

/** @param {number[]} rgb */
const packed = ([red, green, blue]) => (255 << 24) | (blue << 16) | (green << 8) | red;

export class Raster {
  #canvas = document.createElement("canvas");
  #image = new ImageData(1, 1);
  #pixels = new Int32Array(1);
  #shades = new Uint16Array(0);
  #width = 1;
  #scale = 1;
  #left = 0;
  #top = 0;

  /** @param {Frame} frame */
  paint(frame) {
    const { width, height } = frame.context.canvas;
    const shrink = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)), MARGIN / 3 / frame.scale);
    const [across, down] = [Math.ceil(width * shrink), Math.ceil(height * shrink)];
    this.#prepare(across + 2 * MARGIN, down + 2 * MARGIN);
    this.#scale = frame.scale * shrink;
    this.#left = frame.left * shrink + MARGIN;
    this.#top = frame.top * shrink + MARGIN;

    if (this.#scale < LEAST_PIXELS_FOR_WALLS) {
      this.#specks(frame);
    } else if (isInset(frame.scene) && this.#scale >= LEAST_PIXELS_FOR_INSET) {
      this.#weave(frame);
    } else {
      this.#stamps(frame);
      if (frame.scene.unit === "cells") this.#walls(frame);
    }
    this.#path(frame);
    this.#canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
    frame.context.drawImage(
      this.#canvas,
      MARGIN,
      MARGIN,
      across,
      down,
      0,
      0,
      across / shrink,
      down / shrink,
    );
  }

  /** @param {number} width @param {number} height */
  #prepare(width, height) {
    if (this.#image.width === width && this.#image.height === height)
      return void this.#pixels.fill(0);
    Object.assign(this.#canvas, { width, height });
    this.#image = new ImageData(width, height);
    this.#pixels = new Int32Array(this.#image.data.buffer);
    this.#width = width;
  }

  /** Each fill on each cost of ground, tinted towards the walls. @param {Frame} frame @param {number} tint */
  #colours({ palette }, tint) {
    const colours = new Int32Array(palette.fills.length * 10);
    palette.fills.forEach((fill, index) => {
      for (let cost = 1; cost < 10; cost++) {
        const ground =
          cost > 1 && index !== FILL.wall
            ? mix(fill, channels(palette.terrain), terrainOpacity(cost))
            : fill;
        colours[index * 10 + cost] = packed(mix(ground, palette.fills[FILL.wall], tint));
      }
    });
    return colours;
  }

  /** For each cell in view, its place among the colours. @param {Frame} frame */
  #shadesOf(frame) {
    const { scene, cells } = frame;
    if (this.#shades.length < cells.length) this.#shades = new Uint16Array(scene.geometry.size);
    const shades = fillsOf(frame, this.#shades);
    const { costs } = scene;
    for (let index = 0; index < cells.length; index++) {
      shades[index] = shades[index] * 10 + (costs ? Math.min(9, costs[cells[index]]) : 1);
    }
    return shades;
  }

  /** Too small for walls: a cell is a speck, darker where it has walls. @param {Frame} frame */
  #specks(frame) {
    const { geometry, open, unit } = frame.scene;
    const { x, y, isBoxes } = geometry;
    const scale = this.#scale;
    const width = this.#width;
    const pixels = this.#pixels;
    const light = this.#colours(frame, unit === "cells" ? 0.05 : 0);
    const dark = this.#colours(frame, unit === "cells" ? 0.25 : 0);
    const colours = Int32Array.of(...dark, ...light);
    const shades = this.#shadesOf(frame);
    // Cells smaller than a CSS pixel were thinned out, so each speck must cover for its neighbours.
    const cssPixel = (scale * frame.density) / frame.scale;
    const size = Math.ceil((scale < cssPixel ? scale + cssPixel : scale) * (isBoxes ? 1 : 1.5));
    const left = this.#left - scale / 2;
    const top = this.#top - scale / 2;
    const { cells } = frame;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      const colour = colours[(open[cell] & 1) * dark.length + shades[index]];
      let row = ((y[cell] * scale + top) | 0) * width + ((x[cell] * scale + left) | 0);
      for (let down = 0; down < size; down++, row += width) {
        for (let across = 0; across < size; across++) pixels[row + across] = colour;
      }
    }
  }

  /** Fill each cell from a list of the pixels that its outline covers. @param {Frame} frame */
  #stamps(frame) {
    const { geometry } = frame.scene;
    const [scale, width, pixels] = [this.#scale, this.#width, this.#pixels];
    const colours = this.#colours(frame, 0);
    const shades = this.#shadesOf(frame);
    const stamps = Array.from({ length: geometry.patterns }, (_, index) =>
      geometry.isTurned ? null : this.#stamp(geometry.outlines.placed(index, 0, 0)),
    );
    const turned = this.#stamp({ count: 4, at: TURNED_CELL });
    for (let at = 0; at < frame.cells.length; at++) {
      const cell = frame.cells[at];
      const colour = colours[shades[at]];
      if (geometry.isIrregular(cell)) {
        this.#polygon(geometry.sides(cell), colour);
        continue;
      }
      const stamp = stamps[geometry.outlineIndex[cell]] ?? turned;
      const middle =
        ((geometry.y[cell] * scale + this.#top) | 0) * width +
        ((geometry.x[cell] * scale + this.#left) | 0);
      for (let index = 0; index < stamp.length; index++) pixels[middle + stamp[index]] = colour;
    }
  }

  /** Grown by a little, so that rounding leaves no gaps. @param {Corners} corners */
  #stamp({ count, at }) {
    const sides = Array.from({ length: count }, (_, side) => [
      ...at.subarray(2 * side, 2 * side + 4),
    ]);
    const stamp = [];
    const reach = Math.ceil(this.#scale) + 1;
    for (let y = -reach; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) {
        const isInside = sides.every(([x1, y1, x2, y2]) => {
          const inward = (x2 - x1) * (y - y1 * this.#scale) - (y2 - y1) * (x - x1 * this.#scale);
          return inward / Math.hypot(x2 - x1, y2 - y1) > -0.7;
        });
        if (isInside) stamp.push(y * this.#width + x);
      }
    }
    return Int32Array.from(stamp);
  }

  /** Fill each row between the outline's first and last crossing of it. @param {Corners} corners @param {number} colour */
  #polygon({ count, at }, colour) {
    const scale = this.#scale;
    let top = Infinity;
    let bottom = -Infinity;
    for (let corner = 0; corner < count; corner++) {
      top = Math.min(top, at[2 * corner + 1]);
      bottom = Math.max(bottom, at[2 * corner + 1]);
    }
    for (
      let row = Math.round(top * scale + this.#top);
      row + 0.5 < bottom * scale + this.#top;
      row++
    ) {
      const y = (row + 0.5 - this.#top) / scale;
      let left = Infinity;
      let right = -Infinity;
      for (let end = 2; end <= 2 * count; end += 2) {
        if (at[end - 1] > y === at[end + 1] > y) continue;
        const x =
          at[end] + ((at[end - 2] - at[end]) * (y - at[end + 1])) / (at[end - 1] - at[end + 1]);
        left = Math.min(left, x);
        right = Math.max(right, x);
      }
      if (left <= right) this.#span(row, left, right, colour);
    }
  }

  /** @param {number} row @param {number} left @param {number} right @param {number} colour */
  #span(row, left, right, colour) {
    const pixels = this.#pixels;
    const start = row * this.#width;
    const last = start + ((right * this.#scale + this.#left) | 0);
    for (let at = start + ((left * this.#scale + this.#left) | 0); at <= last; at++)
      pixels[at] = colour;
  }

  /** @param {Frame} frame */
  #weave(frame) {
    const { scene } = frame;
    const colours = this.#colours(frame, 0);
    const cells = withThoseBeneath(scene, frame.cells);
    const shades = this.#shadesOf({ ...frame, cells });
    let colour = colours[(scene.hasBlockWalls ? FILL.wall : FILL.bank) * 10 + 1];
    /** @type {import("./weave.js").TwoPoints} */
    const fillBox = (x1, y1, x2, y2) => {
      const last = (Math.max(y1, y2) * this.#scale + this.#top) | 0;
      for (let row = (Math.min(y1, y2) * this.#scale + this.#top) | 0; row <= last; row++)
        this.#span(row, Math.min(x1, x2), Math.max(x1, x2), colour);
    };
    const { x, y } = scene.geometry;
    for (const cell of frame.cells)
      fillBox(x[cell] - 0.5, y[cell] - 0.5, x[cell] + 0.5, y[cell] + 0.5);
    cells.forEach((cell, index) => {
      colour = colours[shades[index]];
      eachInsetBox(scene, cell, fillBox);
    });
    colour = colours[FILL.wall * 10 + 1];
    for (const cell of cells) eachInsetWall(scene, cell, fillBox);
  }

  /** @param {Frame} frame */
  #walls(frame) {
    const colour = packed(frame.palette.fills[FILL.wall]);
    const thickness = frame.scene.hasBlockWalls ? Math.round(this.#scale * 0.45) : 1;
    eachWall(frame, ({ at }, side) =>
      this.#line(
        at[2 * side],
        at[2 * side + 1],
        at[2 * side + 2],
        at[2 * side + 3],
        colour,
        thickness,
      ),
    );
  }

  /** @param {Frame} frame */
  #path({ scene: { geometry, path = [], pathShare = 1 }, palette }) {
    const { x, y } = geometry;
    const colour = packed(channels(palette.path));
    const thickness = Math.max(path.length > 20_000 ? 1 : 2, Math.round(this.#scale * 0.35));
    const [right, bottom] = [this.#width - MARGIN / 2, this.#image.height - MARGIN / 2];
    const showsTunnels = this.#scale >= LEAST_PIXELS_FOR_INSET;
    /** @param {number} cell */
    const shows = (cell) => {
      const across = x[cell] * this.#scale + this.#left;
      const down = y[cell] * this.#scale + this.#top;
      const isInside = across > MARGIN / 2 && across < right && down > MARGIN / 2 && down < bottom;
      return isInside && !(showsTunnels && geometry.isBeneath(cell));
    };
    for (let index = 1; index < path.length * pathShare; index++) {
      const from = path[index - 1];
      const to = path[index];
      if (!shows(to) && !shows(from)) continue;
      if (geometry.isStraight(from, to)) {
        this.#line(x[from], y[from], x[to], y[to], colour, thickness);
      } else {
        const { leaves, enters } = geometry.move(from, to);
        if (shows(from)) this.#line(x[from], y[from], leaves[0], leaves[1], colour, thickness);
        if (shows(to)) this.#line(enters[0], enters[1], x[to], y[to], colour, thickness);
      }
    }
  }

  /**
   * @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2
   * @param {number} colour @param {number} thickness
   */
  #line(x1, y1, x2, y2, colour, thickness) {
    const scale = this.#scale;
    const width = this.#width;
    const pixels = this.#pixels;
    const steps = Math.ceil(Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)) * scale) || 1;
    const left = x1 * scale + this.#left - (thickness - 1) / 2;
    const top = y1 * scale + this.#top - (thickness - 1) / 2;
    const right = ((x2 - x1) * scale) / steps;
    const down = ((y2 - y1) * scale) / steps;
    for (let step = 0; step <= steps; step++) {
      let row = ((top + down * step) | 0) * width + ((left + right * step) | 0);
      for (let line = 0; line < thickness; line++, row += width) {
        for (let across = 0; across < thickness; across++) pixels[row + across] = colour;
      }
    }
  }
}
