import { workerName } from "./wasmGc.js";

/** Start the worker that runs Python. @param {string | URL} script */
export const newWorker = (script) => new Worker(script, { type: "module", name: workerName() });
