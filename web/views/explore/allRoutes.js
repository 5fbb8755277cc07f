// Counting every route, and choosing one to show in the place of the solver's.

import { computed, signal } from "@preact/signals";
import { Job } from "../../state/job.js";
import { searchKeys } from "../../state/keys.js";
import { run } from "../../state/run.js";

/** @import {Keys, Solved} from "../../engine/protocol.js" */

/** @type {Job<Keys, {count: number, hasMore: boolean}>} */
export const counting = new Job((keys, { ask }) => ask("count_routes", { keys }));

const found = signal(
  /** @type {{solution: Solved, index: number, path: Int32Array} | null} */ (null),
);

/** The chosen route. It lasts as long as the solution that it stands in for. */
export const listedRoute = computed(() =>
  found.value?.solution === run.value?.solution ? found.value : null,
);

/** @type {Job<number, void>} */
export const finding = new Job(async (index, { ask }) => {
  const { keys, solution } = run.value ?? {};
  if (!keys || !solution) return;
  const { path } = await ask("listed_route", { keys: searchKeys(keys), index });
  found.value = { solution, index, path };
});

export function showSolversRoute() {
  finding.cancel();
  found.value = null;
}
