// One game, from the page's side: keep the clock, send inputs to Python and hold its answers.

import { computed, signal } from "@preact/signals";
import { sameJson } from "../../base/sameJson.js";
import { find, newId, remove, save } from "../../documents/store.js";
import { Job } from "../../state/job.js";
import { only, recipeKeys } from "../../state/keys.js";
import { showAlert, withdrawOffer } from "../../state/notices.js";
import { dialog } from "../../ui/Dialog.jsx";
import { dayOf } from "./dates.js";
import { savedGame, UNPLAYED } from "./saves.js";

/** @import {Ask, GameInput, GameState, GameInfo, Keys, Problem} from "../../engine/protocol.js" */
/** @import {Run} from "../../state/run.js" */
/** @import {Save} from "./saves.js" */

const TURN_EVERY_MS = 25;
const TICK_EVERY_MS = 100;
/** Of the rules, in `maze_core/play/game.py`. A stored game keeps its own until it is played on. */
const RULES_VERSION = 3;
const SAVE_EVERY_MS = 1000;
/** After a longer gap between ticks the page was not being shown, so the time does not count. */
const LONGEST_TICK_MS = 350;
let lastNumber = 0;

export const playOptions = only(["game", "guards", "fog", "oneway", "rival"]);

/** The way by the stair that the player stands on, if any. @param {GameState | null} [state] */
export const stairIn = (state) => state?.ways.find(({ kind }) => kind === "stair");

/** All that a game is made from. @param {Keys} keys */
export const gameKeys = (keys) => ({
  ...recipeKeys(keys),
  ...playOptions(keys),
  ...only(["ghost"])(keys),
});

/** Saved games and best results are found by this. @param {Run} run */
const idOf = ({ maze, keys }) =>
  [
    maze?.fingerprint,
    keys.game === "adventure" && `adventure=${keys.seed}`,
    keys.game === "adventure" && keys.guards === "1" && "guards",
    keys.fog === "1" && "fog",
    keys.oneway === "1" && "oneway",
    keys.rival,
  ]
    .filter(Boolean)
    .join(" ");

/** The play options that an id stands for. @param {string} id @returns {Keys} */
export const optionsIn = (id) =>
  Object.fromEntries(
    id
      .split(" ")
      .slice(1)
      .map((word) => {
        if (word.startsWith("adventure=")) return ["game", "adventure"];
        return ["guards", "fog", "oneway"].includes(word) ? [word, "1"] : ["rival", word];
      }),
  );

export class Match {
  state = signal(/** @type {GameState | null} */ (null));
  /** Why this game cannot be played. */
  problem = signal(/** @type {Problem | null} */ (null));
  /** Milliseconds played. It runs from the first input, while the page is in view. */
  clock = signal(0);
  isPaused = signal(true);
  inputs = signal(/** @type {GameInput[]} */ ([]));
  terms = signal(/** @type {GameInfo | null} */ (null));
  isRecord = false;
  /** The player's date when this attempt began, if that is known. */
  begun = "";
  /** @type {Int32Array} */
  best = new Int32Array(0);
  /** With fog, the cells seen so far. @type {Uint8Array | null} */
  seen = null;

  #number = ++lastNumber;
  /** Its document's id, from when there is one. @type {string | undefined} */
  #documentId;
  /** How many inputs Python has had. Null if it does not know this game. @type {number | null} */
  #sentCount = null;
  /** @type {Job<Save, GameState>} */
  #turn = new Job((sent, { ask }) => this.#play(sent, ask), {
    onProblem: (problem) => this.#recover(problem),
  });
  #listening = new AbortController();
  #timer = 0;
  #clockReadAt = 0;
  /** The clock at the last turn, and at the last save. */
  #last = { turn: 0, save: 0 };

  /** It resumes what was saved. @param {Run} run */
  constructor(run) {
    this.id = idOf(run);
    this.keys = gameKeys(run.keys);
    /** These also name its level or its day. */
    this.setupKeys = run.keys;
    this.geometry = run.geometry;
    const saved = computed(() => this.#saved());
    this.#load(saved.peek() ?? UNPLAYED);
    const { signal } = this.#listening;
    addEventListener("pagehide", () => this.#save(), { signal });
    const stopFollowing = saved.subscribe((content) => this.#catchUp(content));
    signal.addEventListener("abort", stopFollowing);
  }

  close() {
    this.#save();
    this.#listening.abort();
    this.#turn.cancel();
    clearTimeout(this.#timer);
  }

  /** What would be lost with this game. Being stuck is no end, since it can be undone. @returns {Save} */
  get progress() {
    if (this.#isOver) return UNPLAYED;
    return { inputs: this.inputs.peek(), now: Math.floor(this.clock.peek()), begun: this.begun };
  }

  get #isOver() {
    const ending = this.state.peek()?.ending;
    return Boolean(ending && ending !== "stuck");
  }

  /** @param {"step" | "arrow" | "held" | "run" | "to" | "drag" | "stair" | "undo" | "hint"} action @param {number} value */
  act(action, value = 0) {
    const ending = this.state.peek()?.ending;
    if (this.problem.peek() || (ending && !(ending === "stuck" && action === "undo"))) return;
    withdrawOffer();
    this.#advanceClock();
    const [time, inputs] = [Math.floor(this.clock.peek()), [...this.inputs.peek()]];
    if (!inputs.some(([, name]) => name === "rules")) inputs.push([time, "rules", RULES_VERSION]);
    this.inputs.value = [...inputs, [time, action, value]];
    this.isPaused.value = false;
    this.#save();
    this.#exchange();
  }

  /** Show another attempt. This one stays in the store until the next move. @param {Save} attempt */
  replaceWith(attempt) {
    this.#save();
    this.#load(attempt);
  }

  #saved() {
    const found = this.#documentId ? find(this.#documentId) : savedGame(this.id, this.keys.ghost);
    this.#documentId ??= found?.id;
    return /** @type {Save | undefined} */ (found?.content);
  }

  /** @param {Save} attempt */
  #load({ inputs, now, begun = "" }) {
    this.begun = inputs.length > 0 ? begun : dayOf(new Date());
    this.#turn.cancel();
    this.#sentCount = null;
    this.#last = { turn: now, save: now };
    this.seen = this.keys.fog === "1" ? new Uint8Array(this.geometry.size) : null;
    this.state.value = this.problem.value = null;
    this.isPaused.value = true;
    this.inputs.value = inputs;
    this.clock.value = now;
    this.#exchange();
  }

  /** The same game has been played, ended or deleted in another tab. @param {Save} saved */
  #catchUp(saved = UNPLAYED) {
    if (saved === UNPLAYED && this.#isOver) return;
    if (!sameJson(saved.inputs, this.inputs.peek())) this.#load(saved);
  }

  /** A game that has only been looked at is never written. */
  #save() {
    if (this.isPaused.peek() || this.#isOver) return;
    this.#last.save = this.clock.peek();
    this.#documentId ??= newId();
    save("game", this.#documentId, { match: this.id, keys: this.setupKeys, ...this.progress });
  }

  get #isUnderWay() {
    const state = this.state.peek();
    return state !== null && !state.ending && !this.isPaused.peek();
  }

  /** Add the time since the last call to the clock. */
  #advanceClock() {
    const now = performance.now();
    if (this.#isUnderWay && !document.hidden && !dialog.peek())
      this.clock.value = this.clock.peek() + Math.min(now - this.#clockReadAt, LONGEST_TICK_MS);
    this.#clockReadAt = now;
  }

  /** Often while Python has someone to move, seldom for the clock alone, and never outside a game. */
  #tickSoon() {
    clearTimeout(this.#timer);
    if (!this.#isUnderWay) return;
    const isMoving = this.state.peek()?.isMoving;
    const tick = () => {
      this.#advanceClock();
      const clock = this.clock.peek();
      if (isMoving && clock > this.#last.turn + 1) this.#exchange();
      if (clock > this.#last.save + SAVE_EVERY_MS && document.hasFocus()) this.#save();
      this.#tickSoon();
    };
    this.#timer = window.setTimeout(tick, isMoving ? TURN_EVERY_MS : TICK_EVERY_MS);
  }

  /** One turn at a time. Inputs that come meanwhile go with the next. */
  async #exchange() {
    if (this.#turn.latest.peek()?.isWorking || this.problem.peek()) return;
    const sent = { inputs: this.inputs.peek(), now: Math.floor(this.clock.peek()) };
    this.#last.turn = sent.now;
    await this.#turn.start(sent);
    const { inputs, result } = this.#turn.latest.peek() ?? {};
    if (inputs !== sent || !result) return;
    this.#sentCount = sent.inputs.length;
    this.#receive(result);
    if (sent.inputs !== this.inputs.peek()) this.#exchange();
  }

  /** @param {Save} sent @param {Ask} ask @returns {Promise<GameState>} */
  async #play({ inputs, now }, ask) {
    const turn = { number: this.#number, now };
    if (this.#sentCount !== null) {
      const unsent = { inputs: inputs.slice(this.#sentCount), has_fog: this.seen !== null };
      const answer = await ask("turn", { ...turn, ...unsent });
      if (!("isForgotten" in answer)) return answer;
    }
    const begun = await ask("begin_game", { ...turn, inputs, keys: this.keys });
    this.best = begun.best;
    if (begun.terms.ghostProblem && !this.terms.peek()) showAlert(begun.terms.ghostProblem);
    this.terms.value = begun.terms;
    return begun;
  }

  /** @param {Problem} problem */
  #recover(problem) {
    const wasUnderWay = this.#sentCount !== null;
    this.#sentCount = null;
    if (wasUnderWay) this.#exchange();
    else if (problem.code === "crashed" || this.inputs.peek().length === 0)
      this.problem.value = problem;
    else {
      this.replaceWith(UNPLAYED);
      showAlert({ code: "gameDamaged" });
    }
  }

  /** @param {GameState} state */
  #receive(state) {
    for (const cell of state.seen ?? []) if (this.seen) this.seen[cell] = 1;
    this.#advanceClock();
    this.state.value = state;
    this.#tickSoon();
    if (this.#isOver && this.#documentId) remove(this.#documentId);
  }
}

/** The game on show. */
export const match = signal(/** @type {Match | null} */ (null));
