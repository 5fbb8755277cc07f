// Which of its documents the Lab shows. Each tab has its own selection, which survives a reload.

import { effect, signal } from "@preact/signals";
import { readPreference } from "../../base/preferences.js";
import { readSession, writePreference, writeSession } from "../../state/storage.js";

const KEY = "mazewright:lab";

/** @type {Record<string, unknown>} */
const selection = { ...readSession(KEY) };

/**
 * @template T @param {string} name @param {T} fallback
 * @param {boolean} [isPreference] whether a new tab starts from the last choice in any tab
 */
function choice(name, fallback, isPreference = false) {
  const isValid = (/** @type {unknown} */ value) =>
    value !== null && typeof value === typeof fallback;
  const usual = isPreference ? readPreference(name, isValid, fallback) : fallback;
  const chosen = signal(isValid(selection[name]) ? /** @type {T} */ (selection[name]) : usual);
  selection[name] = chosen.peek();
  effect(() => {
    if (isPreference && chosen.value !== selection[name]) writePreference(name, chosen.value);
    selection[name] = chosen.value;
    writeSession(KEY, selection);
  });
  return chosen;
}

/** The name of an exercise, or the id of a task's document. It may have been deleted since. */
export const chosenTask = choice("exercise", "", true);
/** The id of a draft, for each exercise. */
export const chosenDrafts = choice("drafts", /** @type {Record<string, string>} */ ({}), true);
/** The id of the task in the form, or blank while the form is closed. */
export const chosenForm = choice("form", "");
/** The id of the task that each packed task in this tab's history was shown as. */
export const shownAs = choice("shownAs", /** @type {Record<string, string>} */ ({}));
export const chosenClass = choice("class", "");
export const showsClass = choice("showsClass", false);
