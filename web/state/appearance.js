// Language, theme and motion. None of them ever shapes a maze.

import { effect, signal } from "@preact/signals";
import { hostSetting } from "../base/embedding.js";
import { firstTheme, THEMES } from "../base/firstTheme.js";
import { preference } from "./storage.js";

/** @template {string} T @param {"theme" | "language"} name @param {T[]} choices @param {T} fallback */
function setting(name, choices, fallback) {
  const key = name === "theme" ? "shade" : name; // in a link, `theme` is a book's
  const fixed = choices.find((choice) => choice === hostSetting(key));
  return fixed ? signal(fixed) : preference(name, choices, fallback);
}

const firstKnown = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag));
export const language = setting(
  "language",
  ["en", "zh"],
  firstKnown?.startsWith("zh") ? "zh" : "en",
);

export const theme = setting("theme", THEMES, firstTheme());

/** Whether a media query holds, now and as the window changes. @param {string} query */
export function mediaQuery(query) {
  const list = matchMedia(query);
  const holds = signal(list.matches);
  list.addEventListener("change", () => {
    holds.value = list.matches;
  });
  return holds;
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

effect(() => {
  document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
  document.documentElement.dataset.theme = theme.value;
});
