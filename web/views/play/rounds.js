// Starting games: this maze again, a harder one, or today's.

import { computed, effect, untracked } from "@preact/signals";
import { view } from "../../state/address.js";
import { freshSeed } from "../../state/keys.js";
import { run } from "../../state/run.js";
import { change, controlKeys, replace } from "../../state/setup.js";
import { Match, match, playOptions } from "./match.js";

/** @param {boolean} mayResume */
function startMatch(mayResume) {
  endMatch();
  if (run.value?.maze) match.value = new Match(run.value, mayResume);
}

function endMatch() {
  match.value?.close();
  match.value = null;
}

/** Changes exactly when a different game is wanted. */
const wanted = computed(() => {
  const { maze, keys } = run.value ?? {};
  return (
    maze &&
    keys &&
    view.value === "play" &&
    JSON.stringify([maze.fingerprint, keys.seed, keys.walls, playOptions(keys)])
  );
});

/** Keep the game in step with the maze on show. @returns {() => void} stops it */
export const followMaze = () =>
  effect(() => {
    if (wanted.value) untracked(() => startMatch(true));
    return endMatch;
  });

export const retry = () => startMatch(false);

export function nextLevel() {
  const { shape, rows, cols } = controlKeys.value;
  const grown = (/** @type {string} */ side) => String(Number(side) + (shape === "circle" ? 1 : 2));
  change({ rows: grown(rows), cols: cols && grown(cols), seed: freshSeed() });
}

export function playDaily() {
  const today = new Date();
  const day = new Date(today.getTime() - today.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
  replace((_, { ask }) => ask("daily", { day }));
}
