// Games in progress. Each has its own place in browser storage, so one never overwrites another.

import { forget, keep, namesFrom, recall } from "../../state/storage.js";

/** @typedef {{inputs: import("../../engine/protocol.js").GameInput[], now: number}} Save */

const MOST_GAMES = 50;
const MOST_CHARACTERS = 1_000_000;
/** The first release kept one game here, with its id. It stays until that game is played on. */
const SINGLE_SLOT = "game";

/** @type {Save} */
export const UNPLAYED = { inputs: [], now: 0 };

/** What storage would not take, so that it lasts the visit. @type {Map<string, Save>} */
const unsaved = new Map();

/** @param {string} id */
const slotOf = (id) => `game:${id}`;

/** Python checks what is in each input. @param {Save} save */
const isSave = ({ inputs, now }) =>
  Number.isInteger(now) &&
  now >= 0 &&
  inputs.every((one) => Array.isArray(one) && one.length === 3);

/** @param {string} id @returns {Save | null} */
const inSingleSlot = (id) => recall(SINGLE_SLOT, (save) => save.id === id && isSave(save), null);

/** @param {string} id of a maze with its play options @returns {Save} */
export const savedGame = (id) =>
  unsaved.get(id) ?? recall(slotOf(id), isSave, inSingleSlot(id) ?? UNPLAYED);

/** @param {string} id @param {Save} save @returns {boolean} whether it will outlast the visit */
export function saveGame(id, { inputs, now }) {
  unsaved.delete(id);
  if (inputs.length === 0) forget(slotOf(id));
  else {
    const stored = { inputs, now, at: Date.now() };
    if (JSON.stringify(stored).length > MOST_CHARACTERS || !keep(slotOf(id), stored)) {
      unsaved.set(id, { inputs, now });
      return false;
    }
  }
  if (inSingleSlot(id)) forget(SINGLE_SLOT);
  return true;
}

/** The stored games whose ids begin so, last played first. @param {string} beginning */
export const gamesFrom = (beginning) =>
  namesFrom(slotOf(beginning))
    .map((name) => ({
      id: name.slice(slotOf("").length),
      save: recall(name, isSave, { ...UNPLAYED, at: 0 }),
    }))
    .sort((a, b) => b.save.at - a.save.at);

/** Drop the games that were played longest ago, to make room for this one. @param {string} id */
export function makeRoomFor(id) {
  const others = gamesFrom("").filter((game) => game.id !== id);
  let characters = 0;
  others.forEach((game, index) => {
    characters += JSON.stringify(game.save).length;
    if (index >= MOST_GAMES - 1 || characters > MOST_CHARACTERS) forget(slotOf(game.id));
  });
}
