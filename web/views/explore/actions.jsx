// The five actions of the classic coursework, as keys and as buttons under the maze.

import { t } from "../../locales/index.js";
import { prefersReducedMotion } from "../../state/appearance.js";
import { solverOf } from "../../state/keys.js";
import { run as shownRun, solveAgain } from "../../state/run.js";
import { change, controlKeys, newMaze } from "../../state/setup.js";
import { carvingLength, player } from "./playback.js";

export function hideHeat() {
  if (controlKeys.value.heat) change({ heat: undefined });
}

/** Watch a solver from its first step. @param {string} solver */
export function solveWith(solver) {
  if (solver !== solverOf(controlKeys.value).id) return change({ solver, heat: undefined });
  hideHeat();
  solveAgain();
  if (prefersReducedMotion()) player.seek(Number.POSITIVE_INFINITY);
  else player.play(carvingLength.value);
}

export function clearMarks() {
  hideHeat();
  player.seek(carvingLength.value);
}

export const ACTIONS = [
  { keys: ["a"], about: "key.a", run: () => solveWith("dfs") },
  { keys: ["b"], about: "key.b", run: () => solveWith("bfs") },
  { keys: ["c"], about: "key.c", run: () => solveWith("recursive") },
  { keys: ["d"], about: "key.d", run: clearMarks },
  { keys: ["e"], about: "key.e", run: newMaze },
];

export function Actions() {
  return (
    <div class="maze-actions row wraps centred five-actions">
      {ACTIONS.map(({ keys: [key], about, run }) => (
        <button
          key={key}
          type="button"
          title={`${t(about)} (${key.toUpperCase()})`}
          aria-keyshortcuts={key}
          disabled={run === clearMarks && !shownRun.value}
          onClick={run}
        >
          {t(`action.${key}`)}
        </button>
      ))}
    </div>
  );
}
