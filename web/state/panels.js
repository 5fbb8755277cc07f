// Which of a view's panels are folded away, in a window wide enough to have them beside the maze.

import { signal } from "@preact/signals";
import { readPreference } from "../base/preferences.js";
import { writePreference } from "./storage.js";

/** @typedef {"controls" | "details"} Panel */

/** @param {unknown} value */
const isTable = (value) => value instanceof Object && !Array.isArray(value);

/** Only what the user has chosen, as `{"explore.details": true}`. */
const choices = signal(
  readPreference("folded", isTable, /** @type {Record<string, boolean>} */ ({})),
);

/** @param {string} view @param {Panel} panel @returns {boolean | undefined} */
export const chosenFold = (view, panel) => choices.value[`${view}.${panel}`];

/** @param {string} view @param {Panel} panel @param {boolean} isFolded */
export function setFolded(view, panel, isFolded) {
  choices.value = { ...choices.peek(), [`${view}.${panel}`]: isFolded };
  writePreference("folded", choices.peek());
}
