// Starting games: this maze again, a harder one, or today's.

import { effect, untracked } from "@preact/signals";
import { areAlike } from "../../state/job.js";
import { freshSeed } from "../../state/keys.js";
import { offer, offerUndo } from "../../state/notices.js";
import { run } from "../../state/run.js";
import { change, replace } from "../../state/setup.js";
import { gameKeys, Match, match } from "./match.js";
import { UNPLAYED } from "./saves.js";

/** @import {Keys} from "../../engine/protocol.js" */

let withdrawOffer = () => {};

/** Keep the game in step with the maze on show. @returns {() => void} stops it */
export function followMaze() {
  /** @type {Keys} */
  let keysOfGame = {};
  const stop = effect(() => {
    const shown = run.value;
    untracked(() => {
      const game = match.value;
      if (game && !areAlike(game.keys, shown && gameKeys(shown.keys))) setAside(game, keysOfGame);
      if (!shown?.maze) return;
      keysOfGame = shown.keys;
      match.value ??= new Match(shown);
    });
  });
  return () => {
    stop();
    endMatch();
  };
}

function endMatch() {
  withdrawOffer();
  match.peek()?.close();
  match.value = null;
}

/** The game stays saved, but its maze may be hard to find again. @param {Match} game @param {Keys} keys */
function setAside(game, keys) {
  endMatch();
  // An offer that is already up, as for a drawing, leads back to the same maze.
  if (game.progress.inputs.length === 0 || offer.peek()) return;
  withdrawOffer = offerUndo("gameSetAside", () => replace(async () => ({ keys })));
}

/** @param {import("./saves.js").Save} attempt @param {string} code says what became of the present one */
function switchTo(attempt, code) {
  const game = match.peek();
  if (!game) return;
  const present = game.progress;
  game.replaceWith(attempt);
  if (present.inputs.length > 0)
    withdrawOffer = offerUndo(code, () => switchTo(present, "gameRestored"));
}

export const retry = () => switchTo(UNPLAYED, "gameRestarted");

/** @param {Match} game the one that was won */
export function nextLevel({ keys, geometry }) {
  const { shape, rows = geometry.rows, cols = geometry.cols } = keys;
  const sides =
    shape === "circle"
      ? { rows: String(Number(rows) + 1) }
      : {
          rows: String(Number(rows) + 2),
          cols: String(Number(cols) + 2),
        };
  change({ ...sides, seed: freshSeed() });
}

export function playDaily() {
  const today = new Date();
  const day = new Date(today.getTime() - today.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
  replace((_, { ask }) => ask("daily", { day }));
}
