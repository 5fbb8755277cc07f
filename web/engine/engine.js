// The page's end of a Python worker.

import { signal } from "@preact/signals";
import { recordedAnswer } from "./recorded.js";

/** @typedef {{code: string, values?: Record<string, string | number>, message?: string}} Problem */
/** @typedef {{signal?: AbortSignal, onMessage?: (message: any) => void, data?: Uint8Array, needs?: string[]}} JobOptions `needs` names wheels to install first */

/** An error that the page can word for people. */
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
  failure = signal(/** @type {Problem | null} */ (null));
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, {request: object, receive: (message: any) => void}>} */
  #jobs = new Map();
  #lastId = 0;

  /**
   * Start Python, or start it afresh. Jobs that are waiting go to the new worker.
   * @param {Window["headStart"]} [headStart] a worker that is already under way
   */
  start(headStart) {
    this.#worker?.terminate();
    this.state.value = "loading";
    this.progress.value = 0;
    this.failure.value = null;
    this.#worker =
      headStart?.worker ?? new Worker(new URL(WORKER_FILE, import.meta.url), { type: "module" });
    const onEvent = (/** @type {any} */ event) => {
      event.preventDefault();
      if (event.type === "message") this.#hear(event.data);
      else if (this.state.value === "ready") this.#hear({ crashed: event.message });
      else this.#hear({ failed: { code: "file_missing", values: { file: WORKER_FILE } } });
    };
    this.#worker.onmessage = onEvent;
    this.#worker.onerror = onEvent;
    headStart?.events.forEach(onEvent);
  }

  /** Start again after a failure, which the browser's cache may have kept. */
  async retry() {
    await fetch(new URL(WORKER_FILE, import.meta.url), { cache: "reload" }).then(
      (reply) => reply.blob(),
      () => null,
    );
    this.start();
  }

  /**
   * Run a job of maze_core.bridge, and give its last message.
   * @param {string} job
   * @param {object} args
   * @param {JobOptions} options
   * @returns {Promise<any>} rejected with a Refusal, or with the signal's reason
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
      const receive = (/** @type {any} */ message) => {
        if (!message.done) return onMessage?.(message);
        this.#jobs.delete(id);
        signal?.removeEventListener("abort", cancel);
        if (message.error) reject(new Refusal(message.error));
        else resolve(message);
      };
      signal?.addEventListener("abort", cancel);
      this.#jobs.set(id, { request, receive });
      const recorded = recordedAnswer(job, request.json);
      if (recorded) recorded.forEach(receive);
      else this.#send(request);
    });
  }

  /** @param {object} request */
  #send(request) {
    if (this.state.peek() === "ready") this.#worker?.postMessage(request);
  }

  /** @param {any} news */
  #hear(news) {
    if (news.message) {
      this.#jobs.get(news.id)?.receive(news.message);
    } else if (news.ready) {
      performance.mark(`python started: ${news.ready}`);
      const waiting = [...this.#jobs.values()];
      this.state.value = "ready";
      for (const { request } of waiting) this.#send(request);
    } else if (news.failed) {
      this.#worker?.terminate();
      this.failure.value = news.failed;
      this.state.value = "failed";
    } else if (news.lock) {
      const worker = this.#worker;
      navigator.locks.request(news.lock, () => {
        const isUnforeseen = worker === this.#worker && this.state.value !== "failed";
        if (isUnforeseen) this.#hear({ crashed: "worker ended" });
      });
    } else if ("crashed" in news) {
      const error = { code: "crashed", values: { reason: news.crashed } };
      for (const { receive } of [...this.#jobs.values()]) receive({ done: true, error });
      this.start();
    } else {
      this.progress.value = news.progress;
    }
  }
}

/** The engine that makes and solves the maze on show. */
export const engine = new Engine();
