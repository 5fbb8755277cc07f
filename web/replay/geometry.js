// Where each cell lies, unrolled from the repeating patterns that Python sends.

/** @import {Grid, Outline, Patch} from "../engine/protocol.js" */

/**
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 */

/** No point of a cell is farther than this from its centre. */
const REACH = 1.1;

/**
 * Which of `count` rows or columns, `step` apart, lie between two places. A ring has no step.
 * @param {number} low @param {number} high @param {number} step @param {number} count
 * @param {number} pixel lines that are closer than this are thinned out
 */
function linesBetween(low, high, step, count, pixel) {
  const from = step ? Math.max(0, Math.floor(low / step) - 3) : 0;
  const to = step ? Math.min(count, Math.ceil(high / step) + 2) : count;
  const gap = Math.max(1, pixel / (step || 2));
  const lines = new Int32Array(Math.max(0, Math.ceil((to - from) / gap)));
  for (let index = 0; index < lines.length; index++) lines[index] = from + index * gap;
  return lines;
}

export class Geometry {
  /** Each with its corners measured from its centre. @type {Outline[]} */
  outlines = [];

  /** @param {Grid} grid */
  constructor({ rows, cols, cells, width, height, patches, offsets, kinds, mask }) {
    this.cells = cells;
    this.rows = rows;
    this.cols = cols;
    this.width = width;
    this.height = height;
    this.patches = patches;
    this.offsets = offsets;
    this.kinds = kinds;
    this.mask = mask;
    this.size = kinds.length;
    this.x = new Float32Array(this.size);
    this.y = new Float32Array(this.size);
    this.outlineIndex = new Uint16Array(this.size);
    this.isTurned = patches.some((patch) => patch.turn !== 0);
    this.angle = new Float32Array(this.isTurned ? this.size : 0);
    for (const patch of patches) this.#unroll(patch);
    /** Whether every side is level or upright, and so can be set on whole pixels. */
    this.isBoxes = !this.isTurned && this.outlines.every(({ corners }) => corners.length === 4);
  }

  /** @param {Patch} patch */
  #unroll({ first, rows, cols, pattern, origin, step, turn }) {
    const base = this.outlines.length;
    const period = pattern[0].length;
    for (const { center, corners, arcs, ports } of pattern.flat()) {
      this.outlines.push({
        center,
        arcs,
        ports,
        corners: corners.map(([x, y]) => [x - center[0], y - center[1]]),
      });
    }
    // Only the rows of one pattern are worked out. The rest are those, moved down.
    const firstRows = Math.min(rows, pattern.length);
    for (let row = 0, cell = first; row < firstRows; row++) {
      for (let col = 0; col < cols; col++, cell++) {
        const index = base + (row % pattern.length) * period + (col % period);
        const { center } = this.outlines[index];
        const cos = turn ? Math.cos(col * turn) : 1;
        const sin = turn ? Math.sin(col * turn) : 0;
        this.x[cell] = origin[0] + col * step[0] + center[0] * cos - center[1] * sin;
        this.y[cell] = origin[1] + row * step[1] + center[0] * sin + center[1] * cos;
        this.outlineIndex[cell] = index;
        if (turn) this.angle[cell] = col * turn;
      }
    }
    for (let row = firstRows; row < rows; row++) {
      const [from, to] = [first + (row % firstRows) * cols, first + row * cols];
      this.x.copyWithin(to, from, from + cols);
      this.outlineIndex.copyWithin(to, from, from + cols);
      const drop = (row - (row % firstRows)) * step[1];
      for (let col = 0; col < cols; col++) this.y[to + col] = this.y[from + col] + drop;
    }
  }

  /** What to add to the cell to cross each side; 0 on the outer wall. @param {number} cell */
  offsetsOf(cell) {
    return this.offsets[this.kinds[cell]];
  }

  /** @param {number} cell @param {number} neighbor */
  side(cell, neighbor) {
    const offsets = this.offsetsOf(cell);
    for (let side = 0; side < offsets.length; side++) {
      if (cell + offsets[side] === neighbor) return side;
    }
    return -1;
  }

  /** @param {number} cell */
  outlineOf(cell) {
    return this.outlines[this.outlineIndex[cell]];
  }

  /**
   * Write x, y, x, y and so on for the cell's corners, with the first again at the end.
   * @param {number} cell @param {Float64Array} into
   * @returns {number} how many sides it has
   */
  corners(cell, into) {
    const { corners } = this.outlineOf(cell);
    const cos = this.isTurned ? Math.cos(this.angle[cell]) : 1;
    const sin = this.isTurned ? Math.sin(this.angle[cell]) : 0;
    for (let index = 0; index <= corners.length; index++) {
      const corner = corners[index % corners.length];
      into[2 * index] = this.x[cell] + corner[0] * cos - corner[1] * sin;
      into[2 * index + 1] = this.y[cell] + corner[0] * sin + corner[1] * cos;
    }
    return corners.length;
  }

  /** The row and column, or the ring and the place in it. @param {number} cell */
  position(cell) {
    const index = this.patches.findLastIndex(({ first }) => first <= cell);
    const { first, cols } = this.patches[index];
    return [index + Math.floor((cell - first) / cols), (cell - first) % cols];
  }

  /**
   * The cells that may show in a box. Where several share a pixel, just one of them.
   * @param {Box} box @param {Int32Array} into @param {number} pixel its width, in cells
   */
  within({ left, top, right, bottom }, into, pixel = 0) {
    const { x, y, mask } = this;
    let count = 0;
    for (const { first, rows, cols, step } of this.patches) {
      const across = linesBetween(left, right, step[0], cols, pixel);
      for (const row of linesBetween(top, bottom, step[1], rows, pixel)) {
        for (let index = 0; index < across.length; index++) {
          const cell = first + row * cols + across[index];
          const isInside =
            x[cell] > left - REACH &&
            x[cell] < right + REACH &&
            y[cell] > top - REACH &&
            y[cell] < bottom + REACH;
          if (isInside && (mask === null || mask[cell])) into[count++] = cell;
        }
      }
    }
    return into.subarray(0, count);
  }

  /** The cell under a point, or -1. @param {number} x @param {number} y */
  cellAt(x, y) {
    const near = this.within({ left: x, top: y, right: x, bottom: y }, new Int32Array(64));
    return (
      near.find((cell) => this.sideDistances(cell, x, y).every((distance) => distance >= 0)) ?? -1
    );
  }

  /** How far inside each side of the cell a point is. @param {number} cell @param {number} x @param {number} y */
  sideDistances(cell, x, y) {
    const at = new Float64Array(18);
    this.corners(cell, at);
    const fromMiddle = Math.hypot(x - this.width / 2, y - this.height / 2);
    return this.outlineOf(cell).arcs.map((arc, side) => {
      if (arc) return arc - Math.sign(arc) * fromMiddle;
      const [x1, y1, x2, y2] = at.subarray(2 * side);
      return ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / Math.hypot(x2 - x1, y2 - y1);
    });
  }
}
