// Where each port of a cell leads. No other file knows how that is stored.

export class Ports {
  #offsets;
  #kinds;
  #notDownward;
  /** For each cell, a bit for each port that crosses a seam. */
  #seamBits;
  /** By cell * 8 + port. @type {Map<number, Float32Array>} */
  #shifts = new Map();
  #stairs;

  /** @param {import("../engine/protocol.js").Grid} grid */
  constructor({ offsets, kinds, seams, seamShifts, stairs }) {
    this.#offsets = offsets;
    this.#kinds = kinds;
    this.#notDownward = Uint8Array.from(offsets, (each) =>
      each.reduce((bits, offset, port) => (offset < 0 ? bits : bits | (1 << port)), 0),
    );
    this.#stairs = new Map(
      stairs.flatMap(([foot, head]) => [
        [foot, head],
        [head, foot],
      ]),
    );
    this.#seamBits = new Uint8Array(kinds.length);
    for (let at = 0; at < seams.length; at += 2) {
      const port = this.to(seams[at], seams[at + 1]);
      this.#seamBits[seams[at]] |= 1 << port;
      this.#shifts.set(seams[at] * 8 + port, seamShifts.slice(at, at + 2));
    }
  }

  /** For each port, the cell that it leads to: the cell itself where it leads nowhere. @param {number} cell */
  across(cell) {
    return this.#offsets[this.#kinds[cell]].map((offset) => cell + offset);
  }

  /** Which of the cell's ports leads to the other, or -1. @param {number} cell @param {number} other */
  to(cell, other) {
    const offsets = this.#offsets[this.#kinds[cell]];
    for (let port = 0; port < offsets.length; port++) {
      if (cell + offsets[port] === other) return port;
    }
    return -1;
  }

  /**
   * As bits, the ports whose wall no lower cell shares: those that lead to a higher cell, across a
   * seam or nowhere.
   * @param {number} cell
   */
  own(cell) {
    return this.#notDownward[this.#kinds[cell]] | this.#seamBits[cell];
  }

  /**
   * If a move crosses a seam, the shift that would bring the other beside the cell.
   * @param {number} cell @param {number} other
   */
  seamShift(cell, other) {
    const port = this.#seamBits[cell] ? this.to(cell, other) : -1;
    return port < 0 ? undefined : this.#shifts.get(cell * 8 + port);
  }

  /** The other end of the stair in a cell, if it has one. @param {number} cell */
  stairFrom(cell) {
    return this.#stairs.get(cell);
  }
}
