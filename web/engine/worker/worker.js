// Runs Python jobs in turns of a few milliseconds, so that any of them can be cancelled.

import { guardWasmGc } from "../wasmGc.js";
import { DownloadError } from "./downloads.js";
import { partsFor } from "./parts.js";
import { startPython } from "./runtime.js";

const SLICE_SECONDS = 0.012;

/** The Python generator of each job under way, by id. @type {Map<number, any>} */
const jobs = new Map();
/** @type {Awaited<ReturnType<typeof startPython>>} */
let python;
/** Jobs that wait for parts to arrive. @type {Set<number>} */
const waiting = new Set();

// Unlike a timer, a message to ourselves comes back at once, yet lets a cancellation in first.
const turns = new MessageChannel();
let isTurnPending = false;
turns.port1.onmessage = () => {
  isTurnPending = false;
  guarded(() => jobs.forEach(advance));
  requestTurn();
};

function requestTurn() {
  if (isTurnPending || [...jobs.keys()].every((id) => waiting.has(id))) return;
  isTurnPending = true;
  turns.port2.postMessage(null);
}

/** @param {any} job @param {number} id */
function advance(job, id) {
  if (waiting.has(id)) return;
  const result = python.bridge.advance(job, SLICE_SECONDS);
  /** @type {[string, Record<string, Uint8Array>][]} */
  const packets = result.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
  result.destroy();
  for (const [json, arrays] of packets) {
    const message = { ...JSON.parse(json), ...arrays };
    if (message.wants) return void awaitParts(id, message.wants).then(requestTurn);
    postMessage({ id, message }, { transfer: Object.values(arrays).map((array) => array.buffer) });
    if (message.done) end(id);
  }
}

/** @param {number} id */
function end(id) {
  jobs.get(id)?.destroy();
  jobs.delete(id);
  waiting.delete(id);
}

/** Bad input comes back as a message, so whatever is thrown is a bug. @param {() => void} work */
function guarded(work) {
  try {
    work();
  } catch (error) {
    jobs.clear();
    postMessage({ crashed: String(error).trim().split("\n").pop() });
  }
}

/** @param {unknown} error */
const problemOf = (error) =>
  error instanceof DownloadError
    ? error.problem
    : { code: "start_failed", values: { reason: String(error) } };

/** Whether the job is still wanted once its parts have come. @param {number} id @param {string[]} parts */
async function awaitParts(id, parts) {
  waiting.add(id);
  try {
    await python.parts.provide(parts);
  } catch (error) {
    end(id);
    postMessage({ id, message: { done: true, error: problemOf(error) } });
  }
  return waiting.delete(id);
}

self.onmessage = async ({ data: { id, job, json, data, needs = [] } }) => {
  const parts = job ? [...partsFor(job, json), ...needs] : [];
  if (parts.length > 0 && !(await awaitParts(id, parts))) return;
  guarded(() => (job ? jobs.set(id, python.bridge.start(job, json, data)) : end(id)));
  requestTurn();
};

// A terminated worker sends no event, but its locks are freed, which the page can see.
const lock = `mazewright:worker:${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});

try {
  guardWasmGc();
  python = await startPython((progress) => postMessage({ progress }));
  postMessage({ ready: python.way, wording: python.wording });
} catch (error) {
  postMessage({ failed: problemOf(error) });
}
