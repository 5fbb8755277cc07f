// Browser storage that may be blocked, full or damaged without harm to the page.

import { effect, signal } from "@preact/signals";

// Every site of one GitHub owner shares an origin, hence the name. The number is the format's version.
const PREFIX = "mazewright:1:";

/**
 * @template T
 * @param {string} name
 * @param {(value: any) => boolean} isValid
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, isValid, fallback) {
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + name) ?? "");
    return isValid(value) ? value : fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value @returns {boolean} whether it was kept */
export function keep(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
export function forget(name) {
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {} // blocked storage holds nothing
}

/** The names of what is kept. @param {string} beginning */
export function namesFrom(beginning) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + beginning));
    return keys.map((key) => key.slice(PREFIX.length));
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
  const first = recall(name, (value) => choices.includes(value), fallback);
  const choice = signal(first);
  let kept = first;
  effect(() => {
    if (choice.value !== kept) keep(name, choice.value);
    kept = choice.value;
  });
  return choice;
}

/** Hear that another tab may have kept something. @param {() => void} listener @param {AddEventListenerOptions} [options] */
export function onKeptElsewhere(listener, options) {
  addEventListener("storage", listener, options);
  addEventListener("pageshow", listener, options); // a page that Back returns to heard nothing while away
}
