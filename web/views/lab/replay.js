// Play back what the student's code did.

import { computed, effect, untracked } from "@preact/signals";
import { spotlight } from "../../canvas/overlays.js";
import { Board } from "../../replay/board.js";
import { Geometry } from "../../replay/geometry.js";
import { Player, paceFor } from "../../replay/player.js";
import { Trace } from "../../replay/trace.js";
import { wantsStillness } from "../../state/appearance.js";
import { plainScene, run, showsOtherMaze } from "../../state/run.js";
import { wantsBlocks } from "../maze/racers.js";
import { verdict } from "./runner.js";
import { replayOf } from "./verdict.js";

const board = computed(() => {
  const replay = replayOf(verdict.value);
  if (!replay) return null;
  return new Board(
    new Geometry(replay),
    replay,
    new Trace(replay.events),
    replay.kind === "generate",
  );
});

const length = () => board.value?.trace.held.value ?? 0;

export const player = new Player({
  length,
  isWhole: () => true,
  pace: () => paceFor(length(), true, 0),
});

/** A mistake is shown at once. @returns {() => void} stops it */
export function followOutcome() {
  const stop = effect(() => {
    showsOtherMaze.value = Boolean(verdict.value?.link);
    const isStill = !board.value || verdict.value?.problem || wantsStillness();
    untracked(() => (isStill ? player.seek(Number.POSITIVE_INFINITY) : player.play(0)));
  });
  return () => {
    stop();
    player.halt();
    showsOtherMaze.value = false;
  };
}

/** @returns {import("../../canvas/scene.js").Scene | null} */
export function labScene() {
  const replay = replayOf(verdict.value);
  if (!board.value || !replay) return plainScene(run.value);
  const { geometry, state } = board.value.seek(player.shown);
  const { costs, entrances, exits, path, marked, problem } = replay;
  const scene = { ...state, geometry, costs, entrances, exits, hasBlockWalls: wantsBlocks() };
  if (!player.isAtEnd) return scene;
  /** @param {import("../../canvas/scene.js").Frame} frame */
  const drawOver = (frame) => {
    for (const cell of problem ? marked : []) spotlight(frame, cell, frame.palette.link);
  };
  return { ...scene, head: -1, path, pathShare: player.finale.value, drawOver };
}
