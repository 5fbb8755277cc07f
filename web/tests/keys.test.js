import assert from "node:assert/strict";
import test from "node:test";
import * as keys from "../state/keys.js";

const SOME = { rows: "5", cols: "6", seed: "3", solver: "dfs", walls: "blocks" };

test("a patch sets and removes keys, and leaves the old ones alone", () => {
  const before = Object.freeze({ rows: "5", cols: "6", seed: "3" });
  const patch = { rows: "7", ...keys.without(["seed", "braid"]) };
  assert.deepEqual(keys.patched(before, patch), { rows: "7", cols: "6" });
});

test("the same keys in another order make the same JSON", () => {
  const reversed = Object.fromEntries(Object.entries(SOME).reverse());
  assert.equal(JSON.stringify(keys.searchKeys(reversed)), JSON.stringify(keys.searchKeys(SOME)));
});

test("a job gets only the keys that it depends on", () => {
  assert.deepEqual(keys.recipeKeys(SOME), { rows: "5", cols: "6", seed: "3" });
  assert.deepEqual(Object.keys(keys.searchKeys(SOME)), ["rows", "cols", "seed", "solver"]);
});

test("each key outdates its own stage and those after it", () => {
  const stages = [keys.sameCells, keys.sameCarving, keys.sameMaze, keys.sameSearch];
  const keptBy = { mask: 0, seed: 1, braid: 1, edits: 2, goal: 2, pair: 3, order: 3, walls: 4 };
  for (const [key, kept] of Object.entries(keptBy)) {
    const found = stages.map((same) => same(SOME, { ...SOME, [key]: "other" }));
    const wanted = stages.map((_, stage) => stage < kept);
    assert.deepEqual(found, wanted, key);
  }
});

test("with none named, the algorithms are those of a link's defaults", () => {
  assert.deepEqual([keys.generatorOf({}).id, keys.solverOf({}).id], ["backtracker", "bfs"]);
});
