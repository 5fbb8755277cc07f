// What the page has to tell: one alert that stays, and one passing remark.

import { signal } from "@preact/signals";
import { Refusal } from "../engine/engine.js";

/** @typedef {import("../engine/engine.js").Problem} Problem */
/** @typedef {{label: string, run: () => void}} Action */

export const alert = signal(/** @type {{problem: Problem, action?: Action} | null} */ (null));
export const remark = signal(/** @type {Problem | null} */ (null));

const REMARK_MS = 5000;
let timer = 0;

/** @param {string} code @param {Problem["values"]} [values] */
export function say(code, values) {
  remark.value = { code, values };
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    remark.value = null;
  }, REMARK_MS);
}

/** @param {unknown} error */
export const isCancellation = (error) =>
  error instanceof DOMException && error.name === "AbortError";

/** Show why a job failed. @param {unknown} error @param {Action} [action] */
export function report(error, action) {
  if (error instanceof Refusal) alert.value = { problem: error.problem, action };
  else if (!isCancellation(error)) throw error;
}
