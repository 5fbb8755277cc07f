// The exercises, and the student's own version of each.

import { computed, signal } from "@preact/signals";
import { keep, preference, recall } from "../../state/storage.js";
import astar from "./starters/astar.py";
import bfs from "./starters/bfs.py";
import dijkstra from "./starters/dijkstra.py";
import example from "./starters/example.py";
import generator from "./starters/generator.py";
import recursion from "./starters/recursion.py";

/** @type {Record<string, string>} */
export const STARTERS = { example, bfs, recursion, dijkstra, astar, generator };

export const exercise = preference("exercise", Object.keys(STARTERS), "example");
/** False once the browser has refused to store a draft. */
export const isKept = signal(true);

const drafts = signal(
  Object.fromEntries(
    Object.entries(STARTERS).map(([name, starter]) => [
      name,
      recall(`draft:${name}`, (text) => typeof text === "string", starter),
    ]),
  ),
);

export const draft = computed(() => drafts.value[exercise.value]);

/** @param {string} text */
export function setDraft(text) {
  drafts.value = { ...drafts.value, [exercise.value]: text };
  isKept.value = keep(`draft:${exercise.value}`, text);
}
