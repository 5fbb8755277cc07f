// Replays the messages on standard input as the page would, for comparing with Python.

import { json } from "node:stream/consumers";
import { Board } from "../replay/board.js";
import { Geometry } from "../replay/geometry.js";
import { Trace } from "../replay/trace.js";

function replayed({ grid, walls, events, isCarving, steps }) {
  const geometry = new Geometry(grid);
  const blank = {
    ...walls,
    open: Uint8Array.from(walls.open),
    solid: Uint8Array.from(walls.solid),
  };
  const board = new Board(geometry, blank, new Trace(Int32Array.from(events)), isCarving);
  const boards = steps.map((step) => {
    const { open, solid, visited } = board.seek(step);
    return { open: [...open], solid: [...solid], visited };
  });
  const cells = Array.from(geometry.x, (x, cell) => ({
    center: [x, geometry.y[cell]],
    position: geometry.position(cell),
    found: geometry.cellAt(x, geometry.y[cell]),
  }));
  return { boards, cells };
}

console.log(JSON.stringify((await json(process.stdin)).map(replayed)));
