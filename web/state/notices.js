// Notifications: an alert and an offer with a button, which stay, and a toast, which times out.

import { signal } from "@preact/signals";

/** @import {Problem} from "../engine/protocol.js" */
/** @typedef {{problem: Problem, action?: {label: string, run: () => void}, choices?: {label: string, run: () => void}[]}} Notice */

export const alert = signal(/** @type {Notice | null} */ (null));
export const offer = signal(/** @type {Notice | null} */ (null));
/** Which encoding a file was read in. It is apart from `offer`, which may hold an Undo. */
export const assumption = signal(/** @type {Notice | null} */ (null));
export const toast = signal(/** @type {Problem | null} */ (null));

export const TOAST_MS = 6000;
let timer = 0;

/** @param {Problem} problem @param {Notice["action"]} [action] */
export function showAlert(problem, action) {
  alert.value = { problem, action };
}

/** @param {string} code @param {Problem["values"]} [values] @param {Problem} [cause] */
export function showToast(code, values, cause) {
  toast.value = { code, values, cause };
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    toast.value = null;
  }, TOAST_MS);
}

/** For when newer work begins or the view changes: Undo would then undo the wrong thing. */
export function withdrawOffer() {
  offer.value = null;
}

/** What was said of one view does not hold for the next. */
export function withdrawNotices() {
  alert.value = offer.value = assumption.value = null;
}

/**
 * For a change that is made some time after it is asked for.
 * @returns {() => void} withdraws the offers that stand now, and no later one
 */
export function standingOffers() {
  const standing = [offer, assumption].map((notice) => ({ notice, shown: notice.peek() }));
  return () => {
    for (const { notice, shown } of standing) if (notice.peek() === shown) notice.value = null;
  };
}

/** @param {Problem | undefined} problem whose cause has gone */
export function withdrawAlert(problem) {
  if (problem && alert.peek()?.problem === problem) alert.value = null;
}

/**
 * Show a message with a button.
 * @param {string | Problem} about @param {string} label @param {() => void} act
 * @returns {() => void} withdraws this offer, and no later one
 */
export function offerAction(about, label, act) {
  const withdraw = () => {
    if (offer.peek() === mine) offer.value = null;
  };
  const run = () => {
    withdraw();
    act();
  };
  const problem = typeof about === "string" ? { code: about } : about;
  const mine = { problem, action: { label, run } };
  offer.value = mine;
  return withdraw;
}

/** Say that some work was replaced, and offer it back. @param {string} code @param {() => void} undo @param {string} [more] a second sentence */
export const offerUndo = (code, undo, more) =>
  offerAction(more ? { code: more, cause: { code } } : code, "undo", undo);
