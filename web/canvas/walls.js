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
    const sides = geometry.sides(cell);
    for (let side = 0; side < sides.count; side++) {
      const port = sides.ports[side];
      if ((open[cell] >> port) & 1) continue;
      const beside = geometry.ports.beside(cell, port);
      if (beside >= cell || (shown && !shown[beside])) draw(sides, side);
    }
  }
}
