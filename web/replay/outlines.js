// The shapes of cells: one table for the patterns' outlines and for those of irregular cells.

/** One outline, set in its place. Side i runs clockwise from corner i to the next. */
export class Sides {
  count = 0;
  /** The point that arcs turn about. */
  about = [0, 0];

  /** @param {number} most sides */
  constructor(most) {
    /** x, y, x, y and so on, with the first corner again at the end. */
    this.at = new Float64Array(2 * most + 2);
    /** The port that each side walls. */
    this.ports = new Uint8Array(most);
    /** 0 if straight, else the radius, negative where it runs anticlockwise. */
    this.arcs = new Float32Array(most);
  }

  /** Whether a point is inside. The outline may be concave. @param {number} x @param {number} y */
  holds(x, y) {
    let isInside = false;
    for (let side = 0; side < this.count; side++) {
      const [x1, y1, x2, y2] = this.at.subarray(2 * side);
      const inward = (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);
      const isCrossedByRay = y1 > y !== y2 > y && inward > 0 === y2 > y1;
      const arc = this.arcs[side];
      const isBetweenArcAndChord = inward * arc < 0 && this.#radiusAt(x, y) < Math.abs(arc);
      if (isCrossedByRay !== isBetweenArcAndChord) isInside = !isInside;
    }
    return isInside;
  }

  /** How far a point is from each port's wall. @param {number} x @param {number} y */
  distances(x, y) {
    /** @type {number[]} */
    const byPort = [];
    for (let side = 0; side < this.count; side++) {
      const [x1, y1, x2, y2] = this.at.subarray(2 * side);
      const share = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / this.#length(side) ** 2;
      const along = Math.max(0, Math.min(1, share || 0));
      const away =
        this.arcs[side] && along === share
          ? Math.abs(this.#radiusAt(x, y) - Math.abs(this.arcs[side]))
          : Math.hypot(x1 + along * (x2 - x1) - x, y1 + along * (y2 - y1) - y);
      byPort[this.ports[side]] = Math.min(away, byPort[this.ports[side]] ?? away);
    }
    return Array.from(byPort, (away) => away ?? Infinity);
  }

  /** The sides that wall a port. A stair has none. @param {number} port */
  ofPort(port) {
    return [...Array(this.count).keys()].filter((side) => this.ports[side] === port);
  }

  /** @param {number} port */
  wallLength(port) {
    let sum = 0;
    for (let side = 0; side < this.count; side++)
      if (this.ports[side] === port) sum += this.#length(side);
    return sum;
  }

  /** The point half-way along a port's wall. @param {number} port */
  doorway(port) {
    const { at } = this;
    let left = this.wallLength(port) / 2;
    for (let side = 0; side < this.count; side++) {
      if (this.ports[side] !== port) continue;
      const share = left / this.#length(side);
      const along = (/** @type {number} */ index) =>
        at[index] + share * (at[index + 2] - at[index]);
      if (share <= 1) return [along(2 * side), along(2 * side + 1)];
      left -= this.#length(side);
    }
    return null;
  }

  /** @param {number} side */
  #length(side) {
    const { at } = this;
    return Math.hypot(at[2 * side + 2] - at[2 * side], at[2 * side + 3] - at[2 * side + 1]);
  }

  /** @param {number} x @param {number} y */
  #radiusAt(x, y) {
    return Math.hypot(x - this.about[0], y - this.about[1]);
  }
}

export class Outlines {
  /** No corner is farther than this from its cell's centre. */
  reach = 0;
  /** Whether every outline is an upright rectangle. */
  areBoxes = true;
  #table;
  #sides;

  /** @param {import("../engine/protocol.js").OutlineTable} table */
  constructor({ centers, firstSides, corners, arcs, sidePorts }) {
    this.#table = { centers, firstSides, corners, arcs, sidePorts };
    this.count = firstSides.length - 1;
    let [most, farthest] = [0, 0];
    for (let index = 0; index < this.count; index++) {
      const first = firstSides[index];
      const end = firstSides[index + 1];
      most = Math.max(most, end - first);
      for (let side = first, before = end - 1; side < end; before = side++) {
        const x = corners[2 * side];
        const y = corners[2 * side + 1];
        const isSlanted = x !== corners[2 * before] && y !== corners[2 * before + 1];
        if (isSlanted || arcs[side] || end - first !== 4) this.areBoxes = false;
        const squared = (x - centers[2 * index]) ** 2 + (y - centers[2 * index + 1]) ** 2;
        farthest = Math.max(farthest, squared);
      }
    }
    this.reach = Math.sqrt(farthest);
    this.#sides = new Sides(most);
  }

  /**
   * An outline, turned by an angle, with its centre at x, y. The next call overwrites the answer.
   * @param {number} index @param {number} x @param {number} y
   */
  placed(index, x, y, angle = 0) {
    const { centers, firstSides, corners, arcs, sidePorts } = this.#table;
    const sides = this.#sides;
    const { at } = sides;
    const first = firstSides[index];
    const count = firstSides[index + 1] - first;
    const cos = angle ? Math.cos(angle) : 1;
    const sin = angle ? Math.sin(angle) : 0;
    for (let side = 0; side < count; side++) {
      const right = corners[2 * (first + side)] - centers[2 * index];
      const down = corners[2 * (first + side) + 1] - centers[2 * index + 1];
      at[2 * side] = x + right * cos - down * sin;
      at[2 * side + 1] = y + right * sin + down * cos;
      sides.ports[side] = sidePorts[first + side];
      sides.arcs[side] = arcs[first + side];
    }
    at[2 * count] = at[0];
    at[2 * count + 1] = at[1];
    sides.count = count;
    return sides;
  }
}
