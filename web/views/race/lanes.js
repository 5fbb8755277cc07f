// The algorithms in a race, on one timeline.

import { computed, signal } from "@preact/signals";
import { engine, Refusal } from "../../engine/engine.js";
import catalogue from "../../generated/catalogue.json";
import { Board, EVENT } from "../../replay/board.js";
import { Geometry } from "../../replay/geometry.js";
import { Player, paceFor } from "../../replay/player.js";
import { Trace } from "../../replay/trace.js";
import { pauseAt, pausedStep, view } from "../../state/address.js";
import { wantsStillness } from "../../state/appearance.js";
import { searchKeys } from "../../state/keys.js";
import { run } from "../../state/run.js";
import { controlKeys } from "../../state/setup.js";
import { entrant } from "../lab/entrant.js";

/**
 * @typedef {object} Lane
 * @property {string} id
 * @property {Board} [board]
 * @property {number[]} [stops] for a solver, how many events have happened by each step
 * @property {number} length in steps
 * @property {{figures: Record<string, number | null>, isBest?: boolean | null, reason?: string | null, path?: Int32Array}} [result]
 * @property {import("../../engine/protocol.js").Problem} [problem]
 */

export const MOST_LANES = 4;
export const USUAL = { solvers: "bfs,astar", generators: "backtracker,prim" };

const raceKey = computed(() => controlKeys.value.race ?? USUAL.solvers);
export const racers = computed(() => raceKey.value.split(","));
export const isGeneratorRace = computed(() =>
  catalogue.generators.some(({ id }) => id === racers.value[0]),
);

const ours = signal(/** @type {Lane[]} */ ([]));

const yours = computed(() => {
  const answer = entrant.value;
  const { maze, geometry } = run.value ?? {};
  if (
    !answer ||
    isGeneratorRace.value ||
    !geometry ||
    !maze ||
    answer.fingerprint !== maze.fingerprint
  )
    return null;
  const trace = new Trace(answer.events);
  return solverLane("yours", new Board(geometry, maze, trace, false), {
    ...answer,
    isBest: answer.path.length ? answer.cheapest : null,
  });
});

export const lanes = computed(() =>
  yours.value && ours.value.length
    ? [...ours.value.slice(0, MOST_LANES - 1), yours.value]
    : ours.value,
);

const longest = () => Math.max(0, ...lanes.value.map((lane) => lane.length));

export const player = new Player(
  {
    length: longest,
    isWhole: () => lanes.value.length > 0,
    pace: () => paceFor(longest(), true, 0) / 2,
  },
  () => {
    if (run.value && view.value === "race") pauseAt(run.value.keys, player.restingStep);
  },
);

/** A step ends just before the next visit. @param {string} id @param {Board} board @param {Lane["result"]} result @returns {Lane} */
function solverLane(id, board, result) {
  const { events, held } = board.trace;
  const stops = [];
  for (let index = 0; index < held.value; index++) {
    if (events[3 * index] === EVENT.visit) stops.push(index);
  }
  return { id, board, result, stops: [...stops, held.value], length: stops.length };
}

/** @param {import("../../state/run.js").Run} on @param {string} id @param {AbortSignal} signal @returns {Promise<Lane>} */
async function runLane(on, id, signal) {
  const trace = new Trace();
  /** @type {Board | undefined} */
  let carving;
  const onMessage = (/** @type {any} */ message) => {
    if (message.events) trace.add(message);
    else carving = new Board(new Geometry(message), message, trace, true);
  };
  try {
    const result = await engine.run(
      "race",
      { keys: searchKeys(on.keys), algorithm: id },
      { signal, onMessage },
    );
    if (carving) return { id, board: carving, result, length: trace.held.value };
    return solverLane(id, new Board(on.geometry, on.maze ?? on.blank, trace, false), result);
  } catch (error) {
    if (error instanceof Refusal) return { id, problem: error.problem, length: 0 };
    throw error;
  }
}

/** Run every lane, then start the timeline. @returns {() => void} cancels it */
export function startRace() {
  const work = new AbortController();
  const on = run.value;
  ours.value = [];
  if (on?.maze) {
    Promise.all(racers.value.map((id) => runLane(on, id, work.signal))).then(
      (finished) => {
        ours.value = finished;
        const step = pausedStep.value;
        if (step !== undefined || wantsStillness())
          player.seek(Number(step ?? Number.POSITIVE_INFINITY));
        else player.play(0);
      },
      (error) => work.signal.aborted || reportError(error),
    );
  }
  return () => {
    work.abort();
    player.halt();
  };
}

/** @param {Lane} lane @returns {import("../../canvas/scene.js").Scene | null} */
export function laneScene({ board, stops, length, result }) {
  if (!board) return null;
  const step = Math.min(player.shown, length);
  board.seek(stops ? stops[step] : step);
  const hasBlockWalls = controlKeys.value.walls === "blocks";
  const ending = step === length && { path: result?.path, head: -1 };
  return { ...board.walls, ...board.state, ...ending, geometry: board.geometry, hasBlockWalls };
}
