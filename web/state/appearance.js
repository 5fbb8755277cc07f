// Language, theme and motion. None of them ever shapes a maze.

import { effect } from "@preact/signals";
import { preference } from "./storage.js";

const firstKnown = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag));
export const language = preference(
  "language",
  ["en", "zh"],
  firstKnown?.startsWith("zh") ? "zh" : "en",
);

const likesDark = matchMedia("(prefers-color-scheme: dark)").matches;
export const theme = preference("theme", ["light", "dark"], likesDark ? "dark" : "light");

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

effect(() => {
  document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
  document.documentElement.dataset.theme = theme.value;
});
