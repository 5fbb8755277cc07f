import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { packedIn, unpack, withPreview } from "../state/previewKey.js";

const data = (bytes) => deflateSync(Uint8Array.from(bytes)).toString("base64url");
const PLANES = [13, 7, 1, 1, 0, 0, 1, 1];
const FIELDS = ["square", 1, 2, "cells", "0123456789abcdef", 0, 1, data(PLANES)];
const PACKED = FIELDS.join(".");
const LINK = withPreview("#v=1&rows=1&cols=2&seed=7", PACKED);

test("a whole link gives its preview, also with a sentence's punctuation", async () => {
  for (const end of ["", ".", ")."]) assert.equal(packedIn(LINK + end), PACKED);
  assert.deepEqual((await unpack(PACKED)).exits, [1]);
});

test("any cut, changed character or added key drops it", () => {
  for (let at = 0; at < LINK.length; at++) {
    const other = LINK[at] === "1" ? "2" : "1";
    assert.equal(packedIn(LINK.slice(0, at)), undefined);
    assert.equal(packedIn(LINK.slice(0, at) + other + LINK.slice(at + 1)), undefined);
  }
  assert.equal(packedIn(`${LINK}&fog=1`), undefined);
});

test("a link of more than 2,000 characters is not read", () => {
  const ofLength = (length) => withPreview("#".padEnd(length - PACKED.length - 18, "x"), PACKED);
  assert.equal(ofLength(2000).length, 2000);
  assert.equal(packedIn(ofLength(2000)), PACKED);
  assert.equal(packedIn(ofLength(2001)), undefined);
});

test("fields that Python would not write are refused", async () => {
  const bomb = data(new Uint8Array(1_400_000));
  const wrong = [
    ["constructor", "circle"],
    [0, 2, "1e3", "9".repeat(400)],
    [0, 1],
    ["bricks"],
    ["<b>"],
    [2, "0-2", ""],
    [2],
    [bomb, data(PLANES.slice(1)), FIELDS[7].slice(0, -3), "A"],
  ];
  for (const [at, values] of wrong.entries())
    for (const value of values) assert.equal(await unpack(FIELDS.with(at, value).join(".")), null);
});

test("4,000 cells are the most", async () => {
  const row = (cols) => FIELDS.with(2, cols).with(7, data(new Uint8Array(4 * cols)));
  assert.equal((await unpack(row(4000).join("."))).geometry.size, 4000);
  assert.equal(await unpack(row(4001).join(".")), null);
});

test("random damage under a right checksum gives nothing or a sound scene", async () => {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  let scenes = 0;
  for (let trial = 0; trial < 3000; trial++) {
    const planes = PLANES.map(() => below(256));
    const text = FIELDS.with(7, data(planes)).join(".");
    const at = below(text.length);
    const damaged = text.slice(0, at) + "019af.-_Z"[below(9)] + text.slice(at + below(3));
    const scene = await unpack(packedIn(withPreview("#v=1", damaged)) ?? "");
    if (!scene) continue;
    scenes++;
    const { size, width, height } = scene.geometry;
    assert.ok(Number.isFinite(width + height) && scene.open.length === size);
    assert.ok([...scene.entrances, ...scene.exits].every((cell) => cell < size));
  }
  assert.ok(scenes > 50 && scenes < 2000);
});
