import assert from "node:assert/strict";
import test from "node:test";
import { Geometry } from "../replay/geometry.js";

const corners = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const pattern = [[{ center: [0.5, 0.5], corners, arcs: [0, 0, 0, 0] }]];

function squares(rows, cols, mask = null) {
  const patches = [{ first: 0, rows, cols, pattern, origin: [0, 0], step: [1, 1], turn: 0 }];
  const sides = { offsets: [[-cols, 1, cols, -1]], kinds: new Int32Array(rows * cols) };
  return new Geometry({ rows, cols, width: cols, height: rows, patches, mask, ...sides });
}

test("a point finds its cell, but none outside the grid or the mask", () => {
  const grid = squares(2, 3, Uint8Array.of(1, 0, 1, 1, 1, 1));
  const found = [grid.cellAt(2.9, 1.1), grid.cellAt(3.1, 1), grid.cellAt(1.5, 0.5)];
  assert.deepEqual(found, [5, -1, -1]);
});

test("a point's distances are to the top, right, bottom and left", () => {
  assert.deepEqual(squares(2, 3).sideDistances(4, 1.25, 1.125), [0.125, 0.75, 0.875, 0.25]);
});

test("a box holds the cells that show in it, and few more", () => {
  const box = { left: 10, top: 20, right: 12, bottom: 21 };
  const cells = squares(100, 100).within(box, new Int32Array(10_000));
  assert.ok(cells.includes(2010) && cells.includes(2011) && cells.length <= 12);
});

test("cells that share a pixel are thinned out", () => {
  const box = { left: 0, top: 0, right: 100, bottom: 100 };
  assert.equal(squares(100, 100).within(box, new Int32Array(10_000), 10).length, 100);
});
