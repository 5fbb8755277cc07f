// Runs Python jobs in turns of a few milliseconds, so that any of them can be cancelled.

import { DownloadError } from "./downloads.js";
import { provide, startPython } from "./python.js";

const SLICE_SECONDS = 0.012;

/** The Python generator of each job under way, by id. @type {Map<number, any>} */
const jobs = new Map();
/** @type {any} */
let bridge;
/** @type {import("./python.js").Pyodide} */
let pyodide;
/** Jobs that wait for their wheels. @type {Set<number>} */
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
  if (jobs.size === 0 || isTurnPending) return;
  isTurnPending = true;
  turns.port2.postMessage(null);
}

/** @param {any} job @param {number} id */
function advance(job, id) {
  const result = bridge.advance(job, SLICE_SECONDS);
  /** @type {[string, Record<string, Uint8Array>][]} */
  const packets = result.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
  result.destroy();
  for (const [json, arrays] of packets) {
    const message = { ...JSON.parse(json), ...arrays };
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

/** Bad input comes back as a message, so whatever is thrown is a fault. @param {() => void} work */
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

self.onmessage = async ({ data: { id, job, json, data, needs } }) => {
  if (needs) {
    waiting.add(id);
    try {
      await provide(pyodide, needs);
    } catch (error) {
      end(id);
      postMessage({ id, message: { done: true, error: problemOf(error) } });
    }
    if (!waiting.delete(id)) return; // cancelled meanwhile
  }
  guarded(() => (job ? jobs.set(id, bridge.start(job, json, data)) : end(id)));
  requestTurn();
};

try {
  pyodide = await startPython((progress) => postMessage({ progress }));
  bridge = pyodide.pyimport("maze_core.bridge");
  postMessage({ ready: true });
} catch (error) {
  postMessage({ failed: problemOf(error) });
}
