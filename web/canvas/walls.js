// Which sides of the cells in view are drawn as walls.

/**
 * A wall between two cells is drawn from the lower, unless fog hides that one. A wall at a seam is
 * drawn from both.
 * @param {import("./scene.js").Frame} frame
 * @param {(sides: import("../replay/outlines.js").Sides, side: number) => void} draw
 */
export function eachWall({ scene: { geometry, open, shown }, cells }, draw) {
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    const walls =
      (geometry.ports.own(cell) | (shown ? facingFog(geometry, shown, cell) : 0)) & ~open[cell];
    if (!walls) continue;
    const sides = geometry.sides(cell);
    for (let side = 0; side < sides.count; side++) {
      if ((walls >> sides.ports[side]) & 1) draw(sides, side);
    }
  }
}

/** Ports, as bits. @param {import("../replay/geometry.js").Geometry} geometry @param {Uint8Array} shown @param {number} cell */
const facingFog = ({ ports }, shown, cell) =>
  ports.across(cell).reduce((bits, other, port) => (shown[other] ? bits : bits | (1 << port)), 0);
