// One game, from the page's side: keep the clock, send inputs to Python and hold its answers.

import { signal } from "@preact/signals";
import { engine, Refusal } from "../../engine/engine.js";
import { patched, recipeKeys } from "../../state/keys.js";
import { dialog } from "../../ui/Dialog.jsx";
import { recordResult, savedGame, saveGame } from "./records.js";

/**
 * @typedef {object} GameState
 * @property {number} now
 * @property {Int32Array} route
 * @property {string | null} ending
 * @property {number} stars
 * @property {boolean} isMoving
 * @property {{cell: number, compass: number}[]} ways
 * @property {number[]} hint
 * @property {[number, string][]} items
 * @property {Record<string, number>} effects milliseconds left
 * @property {{cell: number, isChasing: boolean}[]} guards
 * @property {number | null} rival
 * @property {number[]} [inSight]
 */

const SAVE_EVERY_MS = 1000;
/** After a longer gap between frames the page was not being shown, so the time does not count. */
const LONGEST_FRAME_MS = 250;
let lastNumber = 0;

/** @param {import("../../state/keys.js").Keys} keys */
export const playOptions = ({ game, fog, oneway, rival }) =>
  patched({}, { game, fog, oneway, rival });

export class Match {
  state = signal(/** @type {GameState | null} */ (null));
  /** Why this game cannot be played. */
  problem = signal(/** @type {import("../../engine/protocol.js").Problem | null} */ (null));
  /** Milliseconds played. It runs from the first input, while the page is in view. */
  clock = signal(0);
  isPaused = signal(true);
  isRecord = false;
  /** @type {Int32Array} */
  best = new Int32Array(0);
  /** @type {import("./records.js").Input[]} */
  #inputs = [];
  #sent = 0;
  #isWaiting = false;
  #number = ++lastNumber;
  #work = new AbortController();
  #frame = 0;
  #savedAt = 0;

  /** @param {import("../../state/run.js").Run} run @param {boolean} mayResume */
  constructor(run, mayResume) {
    const options = playOptions(run.keys);
    this.run = run;
    this.keys = { ...recipeKeys(run.keys), ...options };
    this.id = [
      run.maze?.fingerprint,
      options.game === "adventure" && `adventure=${run.keys.seed}`,
      options.fog === "1" && "fog",
      options.oneway === "1" && "oneway",
      options.rival,
    ]
      .filter(Boolean)
      .join(" ");
    /** With fog, the cells seen so far. */
    this.seen = options.fog === "1" ? new Uint8Array(run.geometry.size) : null;
    if (mayResume) ({ inputs: this.#inputs, now: this.clock.value } = savedGame(this.id));
    else this.#save();
    this.#begin();
    addEventListener("pagehide", () => this.#save(), { signal: this.#work.signal });
    this.#tick(performance.now());
  }

  close() {
    if (this.#inputs.length > 0) this.#save();
    this.#work.abort();
    cancelAnimationFrame(this.#frame);
  }

  /** @param {"step" | "run" | "to" | "undo" | "hint"} action @param {number} value */
  act(action, value = 0) {
    const ending = this.state.peek()?.ending;
    if (this.problem.peek() || (ending && action !== "undo")) return;
    this.#inputs.push([Math.floor(this.clock.peek()), action, value]);
    this.isPaused.value = false;
    this.#exchange();
  }

  /** @param {number} last */
  #tick(last) {
    this.#frame = requestAnimationFrame(() => {
      const now = performance.now();
      const state = this.state.peek();
      if (state && !state.ending && !this.isPaused.peek() && !document.hidden && !dialog.peek()) {
        this.clock.value += Math.min(now - last, LONGEST_FRAME_MS);
        if (state.isMoving) this.#exchange();
        if (now > this.#savedAt + SAVE_EVERY_MS) this.#save();
      }
      this.#tick(now);
    });
  }

  #save() {
    this.#savedAt = performance.now();
    const isOver = this.state.peek()?.ending;
    saveGame(this.id, isOver ? [] : this.#inputs, isOver ? 0 : Math.floor(this.clock.peek()));
  }

  #begin() {
    this.#sent = 0;
    return this.#ask("begin_game");
  }

  #exchange() {
    if (!this.#isWaiting) this.#ask("turn");
  }

  /** @param {"begin_game" | "turn"} job */
  async #ask(job) {
    const inputs = this.#inputs.slice(this.#sent);
    this.#sent = this.#inputs.length;
    this.#isWaiting = true;
    try {
      const now = Math.floor(this.clock.peek());
      const turn = { number: this.#number, inputs, now };
      const args = job === "turn" ? { has_fog: this.seen !== null } : { keys: this.keys };
      const answer = await engine.run(job, { ...args, ...turn }, { signal: this.#work.signal });
      if ("isForgotten" in answer) return void this.#begin();
      this.#isWaiting = false;
      this.#receive(answer);
    } catch (error) {
      if (this.#work.signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      this.#recover(job, error.problem);
    }
  }

  /** @param {string} job @param {import("../../engine/protocol.js").Problem} problem */
  #recover(job, problem) {
    if (job === "begin_game") {
      if (this.#inputs.length === 0) {
        this.problem.value = problem;
        return;
      }
      this.#inputs = []; // the saved game was damaged
      this.clock.value = 0;
    }
    this.#begin();
  }

  /** @param {GameState & {best?: Int32Array, seen?: number[]}} answer */
  #receive(answer) {
    this.best = answer.best ?? this.best;
    for (const cell of answer.seen ?? []) if (this.seen) this.seen[cell] = 1;
    const hasJustEnded = answer.ending && !this.state.peek()?.ending;
    if (hasJustEnded && answer.ending === "won") {
      this.isRecord = recordResult(this.id, {
        ms: answer.now,
        moves: answer.route.length - 1,
        stars: answer.stars,
      });
    }
    this.state.value = answer;
    if (hasJustEnded) this.#save();
    if (this.#sent < this.#inputs.length) this.#exchange();
  }
}

/** The game on show. */
export const match = signal(/** @type {Match | null} */ (null));
