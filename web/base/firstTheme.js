// The theme in which the page opens: a host page's choice, else the visitor's, else the system's.

import { hostSetting } from "./embedding.js";
import { readPreference } from "./preferences.js";

/** @type {("light" | "dark")[]} */
export const THEMES = ["light", "dark"];

export function firstTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const own = readPreference("theme", (value) => THEMES.includes(value), system);
  return THEMES.find((theme) => theme === hostSetting("shade")) ?? own;
}
