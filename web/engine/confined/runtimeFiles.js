// The files that a confined Python needs. It can fetch none itself, so the page does, once.

import { Refusal, SCRIPT_MISSING } from "../engine.js";
import { workerName } from "../wasmGc.js";
import { DownloadError, download, downloadPython } from "../worker/downloads.js";

/** Micropip is for a start without the snapshot. */
const PARTS = ["library", "maze_core", "bytecode", "charset_normalizer", "micropip"];

/** @type {Promise<import("./protocol.js").RuntimeFiles> | undefined} */
let fetched;

/** After a failure, the next call tries again. */
export function runtimeFiles() {
  fetched ??= fetchAll().catch((error) => {
    fetched = undefined;
    return refuse(error);
  });
  return fetched;
}

/** numpy is large, so only a program that names it gets it. @param {import("./protocol.js").Submission} handIn @returns {Promise<import("./protocol.js").RunRequest["extras"]>} */
export async function extrasFor({ files }) {
  const text = new TextDecoder();
  const names = (/** @type {[string, Uint8Array]} */ [path, data]) =>
    /\.(py|ipynb)$/i.test(path) && text.decode(data).includes("numpy");
  return Object.entries(files).some(names) ? { numpy: await download("numpy").catch(refuse) } : {};
}

/** @param {unknown} error @returns {never} */
function refuse(error) {
  throw new Refusal(error instanceof DownloadError ? error.problem : SCRIPT_MISSING);
}

async function fetchAll() {
  const [script, { wasm, snapshot }, ...parts] = await Promise.all([
    fetchScript(),
    downloadPython(),
    ...PARTS.map((key) => download(key)),
  ]);
  const files = Object.fromEntries(PARTS.map((key, at) => [key, parts[at]]));
  files.snapshot = snapshot.slice(); // or each worker would be sent the WebAssembly with it
  return { script, wasm: wasm.slice(), files, name: workerName() };
}

async function fetchScript() {
  const address = new URL(CONFINED.workerFile, import.meta.url);
  const integrity = isSecureContext ? CONFINED.workerDigest : "";
  const reply = await fetch(address, { integrity }).catch(() =>
    fetch(address, { integrity, cache: "reload" }),
  );
  if (!reply.ok) throw new Error(`status ${reply.status}`);
  return reply.text();
}
