// Send the editor's touches to Python, and keep the history for undo and redo.

import { signal } from "@preact/signals";
import { engine } from "../../engine/engine.js";
import { patched, recipeKeys, sameCarving, without } from "../../state/keys.js";
import { report } from "../../state/notices.js";
import { change, keys, replaceKeys } from "../../state/session.js";

/** @typedef {import("../../state/keys.js").Keys} Keys */

export const tool = signal("wall");
export const cost = signal("5");
export const past = signal(/** @type {Keys[]} */ ([]));
export const future = signal(/** @type {Keys[]} */ ([]));

const BY_HAND = without(["edits", "start", "goal"]);
/** @type {[string, number, number][]} */
let waiting = [];
let isSending = false;
let isNewStroke = false;

/** What follows, up to the next call, is one step to undo. */
export function beginStroke() {
  isNewStroke = true;
}

function remember() {
  past.value = [...past.value, keys.value];
  future.value = [];
}

/** @param {number} cell @param {number} side for a thin wall */
export function touch(cell, side) {
  waiting.push([tool.value, cell, tool.value === "terrain" ? Number(cost.value) : side]);
  if (!isSending) send().catch(report);
}

async function send() {
  isSending = true;
  try {
    while (waiting.length > 0) {
      const [touches, before] = [waiting, keys.value];
      waiting = [];
      const answer = await engine.run("edit", { keys: recipeKeys(before), touches });
      const isChanged = Object.keys(BY_HAND).some((key) => answer.keys[key] !== before[key]);
      if (!isChanged || !sameCarving(before, keys.value)) continue;
      if (isNewStroke) remember();
      change({ ...BY_HAND, ...answer.keys }, { isNewEntry: isNewStroke });
      isNewStroke = false;
    }
  } finally {
    isSending = false;
    waiting = [];
  }
}

/** @param {typeof past} from @param {typeof past} to */
function travel(from, to) {
  const wanted = from.value.at(-1);
  if (!wanted) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, keys.value];
  replaceKeys(wanted, { isNewEntry: false });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

export function clearWalls() {
  engine.run("blank", { keys: recipeKeys(keys.value) }).then((answer) => {
    remember();
    replaceKeys(patched(answer.keys, { walls: keys.value.walls }), { isNewEntry: true });
  }, report);
}
