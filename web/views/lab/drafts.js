// The exercises, and the student's own version of each. Every tab shows the same drafts.

import { computed, signal } from "@preact/signals";
import { offerUndo, withdrawOffer } from "../../state/notices.js";
import { keep, onKeptElsewhere, preference, recall } from "../../state/storage.js";
import astar from "./starters/astar.py";
import bfs from "./starters/bfs.py";
import dijkstra from "./starters/dijkstra.py";
import example from "./starters/example.py";
import generator from "./starters/generator.py";
import recursion from "./starters/recursion.py";

/** @type {Record<string, string>} */
export const STARTERS = { example, bfs, recursion, dijkstra, astar, generator };
const NAMES = Object.keys(STARTERS);

/** What an answer must be, besides valid. @type {Record<string, "shortest" | "cheapest" | undefined>} */
export const AIMS = {
  example: "shortest",
  bfs: "shortest",
  dijkstra: "cheapest",
  astar: "cheapest",
};

export const exercise = preference("exercise", NAMES, "example");

/** @param {string} slot @param {string} fallback */
const stored = (slot, fallback) => recall(slot, (text) => typeof text === "string", fallback);

const drafts = Object.fromEntries(
  NAMES.map((name) => [
    name,
    signal({ text: stored(`draft:${name}`, STARTERS[name]), isKept: true }),
  ]),
);

export const draftOf = (/** @type {string} */ name) => drafts[name].value.text;
/** The exercises whose drafts the browser has refused to store. */
export const unkept = computed(() => NAMES.filter((name) => !drafts[name].value.isKept));

/** For each exercise, the last draft that other text took the place of. */
const replaced = Object.fromEntries(
  NAMES.map((name) => [name, signal(stored(`replaced:${name}`, ""))]),
);

export const replacedDraftOf = (/** @type {string} */ name) => replaced[name].value;

/** @param {string} name @param {string} text */
export function setDraft(name, text) {
  if (text === draftOf(name)) return;
  withdrawOffer();
  drafts[name].value = { text, isKept: keep(`draft:${name}`, text) };
}

/** Put other text in a draft's place, and keep the draft to bring back. @param {string} name @param {string} text */
export function replaceDraft(name, text) {
  const before = draftOf(name);
  setDraft(name, text);
  if (before === text || before === STARTERS[name]) return;
  replaced[name].value = before;
  keep(`replaced:${name}`, before);
  offerUndo("lost.draft", () => {
    setDraft(name, before);
    exercise.value = name;
  });
}

onKeptElsewhere(() => {
  for (const [name, draft] of Object.entries(drafts)) {
    const { text, isKept } = draft.value;
    if (isKept) draft.value = { text: stored(`draft:${name}`, text), isKept };
    replaced[name].value = stored(`replaced:${name}`, replacedDraftOf(name));
  }
});

addEventListener("beforeunload", (event) => unkept.value.length > 0 && event.preventDefault());
