// Starting games: this maze again, a harder one, or today's.

import { computed, effect, untracked } from "@preact/signals";
import { engine } from "../../engine/engine.js";
import { freshSeed, patched } from "../../state/keys.js";
import { report } from "../../state/notices.js";
import { change, keys, replaceKeys, run } from "../../state/session.js";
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
    keys?.view === "play" &&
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
  const { shape, rows, cols } = keys.value;
  const grown = (/** @type {string} */ side) => String(Number(side) + (shape === "circle" ? 1 : 2));
  change({ rows: grown(rows), cols: cols && grown(cols), seed: freshSeed() });
}

export function playDaily() {
  const today = new Date();
  const day = new Date(today.getTime() - today.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
  engine
    .run("daily", { day })
    .then(
      (answer) => replaceKeys(patched(answer.keys, { view: "play" }), { isNewEntry: true }),
      report,
    );
}
