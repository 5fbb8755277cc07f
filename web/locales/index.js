// Every text is a pair, English then Chinese, so neither can be left out.

import { language } from "../state/appearance.js";
import algorithms from "./algorithms.json";
import coreErrors from "./core-errors.zh.json";
import page from "./page.json";

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, string[]>} */
const texts = { ...page, ...algorithms };

/** For views that load on demand and bring their own. @param {Record<string, string[]>} more */
export function addTexts(more) {
  Object.assign(texts, more);
}

/** As 1,234.5. Loading Intl for this would hold up the first frame. @param {number} value */
export const number = (value) =>
  String(Math.round(value * 100) / 100).replace(/\B(?=(\d{3})+\b)/g, ",");

/** @param {string} template @param {Values} values */
function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? number(value) : value;
  });
}

/** @param {string} key @param {Values} values */
export function t(key, values = {}) {
  if (!texts[key]) throw new Error(`No text for ${key}`);
  return fill(texts[key][language.value === "zh" ? 1 : 0], values);
}

/** The core sends its own English. @param {import("../engine/engine.js").Problem} problem */
export function word({ code, values = {}, message }) {
  if (message === undefined) return t(code, values);
  if (language.value !== "zh") return message;
  /** @type {Record<string, string>} */
  const chinese = coreErrors;
  const terms = Object.entries(values).map(([key, value]) => [
    key,
    chinese[`${key}:${value}`] ?? value,
  ]);
  return fill(chinese[code], Object.fromEntries(terms));
}
