// The page's end of a Python worker.

import { signal } from "@preact/signals";
import { coreMessages } from "./errorMessages.js";
import { newWorker } from "./newWorker.js";
import { recordedAnswer } from "./recorded.js";
import { timeLeftEstimator } from "./timeLeft.js";

/** @import {AskOptions, Jobs, WorkerEvent, Packet, Problem, Request} from "./protocol.js" */

/** The problem when a worker's own script does not arrive. */
export const SCRIPT_MISSING = { code: "file_missing.failed", cause: { code: "file_missing" } };

/** An expected error, which the page shows to the user. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message ?? problem.code);
    this.problem = problem;
  }
}

export class Engine {
  state = signal(/** @type {"loading" | "ready" | "failed"} */ ("loading"));
  /** How much of the runtime has arrived, from 0 to 1. */
  progress = signal(0);
  /** Until all of it has, once that can be told. */
  secondsLeft = signal(/** @type {number | null} */ (null));
  failure = signal(/** @type {Problem | null} */ (null));
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, {request: Request, receive: (message: Packet) => void}>} */
  #jobs = new Map();
  #lastId = 0;
  #estimate = timeLeftEstimator();

  /**
   * Start Python, or start it afresh. Jobs that are waiting go to the new worker.
   * @param {Window["headStart"]} [headStart] a worker that is already under way
   */
  start(headStart) {
    this.stop();
    this.state.value = "loading";
    this.progress.value = 0;
    this.secondsLeft.value = null;
    this.#estimate = timeLeftEstimator();
    this.failure.value = null;
    this.#worker = headStart?.worker ?? newWorker(new URL(WORKER_FILE, import.meta.url));
    const onEvent = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (event instanceof MessageEvent) this.#onMessage(event.data);
      else if (event instanceof ErrorEvent && this.state.value === "ready")
        this.#onMessage({ crashed: event.message });
      else this.#onMessage({ failed: SCRIPT_MISSING });
    };
    this.#worker.onmessage = onEvent;
    this.#worker.onerror = onEvent;
    headStart?.events.forEach(onEvent);
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** Start again after a failure or a stall, which the browser's cache may have kept. */
  async retry() {
    const worker = this.#worker;
    await fetch(new URL(WORKER_FILE, import.meta.url), { cache: "reload" }).then(
      (reply) => reply.blob(),
      () => null,
    );
    // Meanwhile Python may have started after all, or a later Retry may have replaced the worker.
    if (this.state.value !== "ready" && worker === this.#worker) this.start();
  }

  /**
   * Run a job of maze_core.bridge, and give its last message.
   * @template {keyof Jobs} Name
   * @param {Name} job
   * @param {Jobs[Name]["args"]} args
   * @param {AskOptions<Name> & {signal?: AbortSignal}} options
   * @returns {Promise<Jobs[Name]["answer"]>} rejected with a Refusal, or with the signal's reason
   */
  run(job, args, { signal, onMessage, data, needs } = {}) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++this.#lastId;
      const request = { id, job, json: JSON.stringify(args), data, needs };
      const cancel = () => {
        this.#jobs.delete(id);
        this.#send({ id });
        reject(signal?.reason);
      };
      const receive = (/** @type {Packet} */ message) => {
        if (!message.done) return onMessage?.(/** @type {Jobs[Name]["message"]} */ (message));
        this.#jobs.delete(id);
        signal?.removeEventListener("abort", cancel);
        if (message.error) reject(new Refusal(message.error));
        else resolve(/** @type {Jobs[Name]["answer"]} */ (message));
      };
      signal?.addEventListener("abort", cancel);
      this.#jobs.set(id, { request, receive });
      const recorded = recordedAnswer(job, request.json);
      if (recorded) recorded.forEach(receive);
      else this.#send(request);
    });
  }

  /** @param {Request} request */
  #send(request) {
    if (this.state.peek() === "ready") this.#worker?.postMessage(request);
  }

  /** @param {WorkerEvent} workerEvent */
  #onMessage(workerEvent) {
    if ("message" in workerEvent) {
      this.#jobs.get(workerEvent.id)?.receive(workerEvent.message);
    } else if ("ready" in workerEvent) {
      performance.mark(`python started: ${workerEvent.ready}`);
      coreMessages.value ??= workerEvent.wording;
      const waiting = [...this.#jobs.values()];
      this.state.value = "ready";
      for (const { request } of waiting) this.#send(request);
    } else if ("failed" in workerEvent) {
      this.#worker?.terminate();
      this.failure.value = workerEvent.failed;
      this.state.value = "failed";
    } else if ("lock" in workerEvent) {
      const worker = this.#worker;
      navigator.locks.request(workerEvent.lock, () => {
        const isUnforeseen = worker === this.#worker && this.state.value !== "failed";
        if (isUnforeseen) this.#onMessage({ crashed: "worker ended" });
      });
    } else if ("crashed" in workerEvent) {
      const error = { code: "crashed", values: { reason: workerEvent.crashed } };
      for (const { receive } of [...this.#jobs.values()]) receive({ done: true, error });
      this.start();
    } else {
      this.progress.value = workerEvent.progress;
      this.secondsLeft.value = this.#estimate(workerEvent.progress, performance.now());
    }
  }
}

/** The engine that makes and solves the maze on show. */
export const engine = new Engine();
