// Distances from one cell, shown in place of the search.

import { computed, effect } from "@preact/signals";
import { Job } from "../../state/job.js";
import { searchKeys } from "../../state/keys.js";
import { run } from "../../state/run.js";

const measuring = new Job((/** @type {import("../../state/keys.js").Keys} */ keys, { ask }) =>
  ask("heat", { keys }),
);

const wanted = computed(() => {
  const { keys, maze } = run.value ?? {};
  return maze && keys?.heat ? { ...searchKeys(keys), heat: keys.heat } : null;
});

export const showsHeat = computed(() => Boolean(run.value?.keys.heat));
export const heat = computed(() => measuring.stateFor(wanted.value)?.result);

/** @returns {() => void} stops it */
export const followHeat = () => effect(() => void measuring.follow(wanted.value));
