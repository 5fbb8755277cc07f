// Small preferences, in a localStorage that may be blocked, full or damaged without harm to the page.

import { effect, signal } from "@preact/signals";
import { PREFIX, readPreference } from "../base/preferences.js";

const OLD_WORK = /^(draft:|replaced:|task-|game:|(taskForm|progress|dayGhost|ownMaze|best|game)$)/;

/** @param {string} name @param {unknown} value */
export function writePreference(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {} // the choice lasts the visit
}

/** @param {string} name */
export function removePreference(name) {
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {} // blocked storage holds nothing
}

/** From this tab's sessionStorage. @param {string} key @returns {any} nothing if it is absent or damaged */
export function readSession(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "");
  } catch {}
}

/** For what is only a convenience after a reload. @param {string} key @param {unknown} value */
export function writeSession(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {} // storage may be blocked or full
}

/** The keys in which earlier releases kept work. */
export function namesOfOldWork() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length)).filter((name) => OLD_WORK.test(name));
  } catch {
    return [];
  }
}

/**
 * One of a few choices, kept once the user has made it.
 * @template {string} T
 * @param {string} name
 * @param {T[]} choices
 * @param {T} fallback
 */
export function preference(name, choices, fallback) {
  const first = readPreference(name, (value) => choices.includes(value), fallback);
  const choice = signal(first);
  let kept = first;
  effect(() => {
    if (choice.value !== kept) writePreference(name, choice.value);
    kept = choice.value;
  });
  return choice;
}
