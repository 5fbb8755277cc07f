// The state of a maze after some number of events. Going back is replaying from the start,
// which takes a few milliseconds for a million events.

import catalogue from "../generated/catalogue.json";

export const EVENT = catalogue.events;
export const MARK = { none: 0, uncarved: 1, frontier: 2, visited: 3, deadEnd: 4 };

/** @param {Uint8Array} open */
function hasNoOpenings(open) {
  for (let cell = 0; cell < open.length; cell++) if (open[cell]) return false;
  return true;
}

export class Board {
  step = 0;
  /** The cell of the last event, or -1. */
  head = -1;
  /** The greatest depth so far, which scales the colour ramp. */
  deepest = 0;
  /** Pairs of cells that the solver has joined in a graph of its own. @type {number[]} */
  links = [];

  /**
   * @param {import("./geometry.js").Geometry} geometry
   * @param {import("../state/run.js").Walls} walls before the first event
   * @param {import("./trace.js").Trace} trace
   * @param {boolean} isCarving
   */
  constructor(geometry, walls, trace, isCarving) {
    this.geometry = geometry;
    this.walls = walls;
    this.trace = trace;
    this.isCarving = isCarving;
    this.open = isCarving ? walls.open.slice() : walls.open;
    this.solid = isCarving ? walls.solid.slice() : walls.solid;
    this.marks = new Uint8Array(geometry.size);
    /** Moves from where the search began. */
    this.depth = new Int32Array(isCarving ? 0 : geometry.size);
    const isWalledUp = isCarving && walls.unit === "cells" && hasNoOpenings(walls.open);
    this.firstMark = isWalledUp ? MARK.uncarved : MARK.none;
    this.marks.fill(this.firstMark);
  }

  /** @param {number} step how many events should have happened */
  seek(step) {
    if (step < this.step) this.#rewind();
    const { events } = this.trace;
    for (let at = 3 * this.step; at < 3 * step; at += 3) {
      if (this.isCarving) this.#carve(events[at], events[at + 1], events[at + 2]);
      else this.#search(events[at], events[at + 1], events[at + 2]);
    }
    this.step = step;
    this.head = step > 0 ? events[3 * step - 2] : -1;
    return this;
  }

  /** What a scene needs of the board. */
  get state() {
    const { open, solid, marks, depth, deepest, links, head, isCarving } = this;
    return {
      unit: this.walls.unit,
      open,
      solid,
      marks,
      depth,
      deepest,
      links,
      head,
      hasSymbols: !isCarving,
    };
  }

  #rewind() {
    if (this.isCarving) {
      this.open.set(this.walls.open);
      this.solid.set(this.walls.solid);
    }
    this.marks.fill(this.firstMark);
    this.depth.fill(0);
    this.links = [];
    this.step = this.deepest = 0;
  }

  /** @param {number} kind @param {number} cell @param {number} other */
  #carve(kind, cell, other) {
    const { geometry, marks, open } = this;
    if (kind === EVENT.carve || kind === EVENT.advance) {
      open[cell] |= 1 << geometry.side(cell, other);
      open[other] |= 1 << geometry.side(other, cell);
      if (marks[other] === MARK.uncarved) marks[other] = MARK.none;
    } else if (kind === EVENT.wall) {
      open[cell] &= ~(1 << geometry.side(cell, other));
      open[other] &= ~(1 << geometry.side(other, cell));
    } else if (kind === EVENT.dig || kind === EVENT.fill) {
      this.solid[cell] = kind === EVENT.fill ? 1 : 0;
    }
    if (kind === EVENT.advance || kind === EVENT.push) marks[cell] = MARK.frontier;
    else marks[cell] = kind === EVENT.forget ? MARK.uncarved : MARK.none;
  }

  /** @param {number} kind @param {number} cell @param {number} other */
  #search(kind, cell, other) {
    const { marks, depth } = this;
    if (kind === EVENT.link) {
      this.links.push(cell, other);
    } else if (kind === EVENT.back) {
      marks[cell] = MARK.deadEnd;
    } else {
      if (marks[cell] === MARK.none && cell !== other) {
        depth[cell] = depth[other] + 1;
        if (depth[cell] > this.deepest) this.deepest = depth[cell];
      }
      marks[cell] = kind === EVENT.push ? MARK.frontier : MARK.visited;
    }
  }
}
