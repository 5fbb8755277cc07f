// Fetch the runtime's files with progress, and check each one. Pyodide's own loader hangs
// silently when a file is missing or damaged.

import { XzReadableStream } from "xz-decompress";
import { PART_STORE } from "../../base/partStore.js";
import listed from "../../generated/files.json";

/** @type {Record<string, {url: string, bytes: number, sha256: string, isKeptOnUse?: boolean, sizes?: number[]}>} */
const FILES = listed;

/** Those that a first visit leaves out. Each is stored once it has been needed. */
export const LARGE_PARTS = Object.keys(FILES).filter((key) => FILES[key].isKeptOnUse);

const PROGRESS_EVERY_MS = 200;

/** A download is given up when nothing of any file has arrived for this long. */
const STALL_SECONDS = 20;

/** What people are told is missing, where that is more than "a part of Python". @type {Record<string, string>} */
const PURPOSES = {
  fpdf2: "pdf",
  fonttools: "font",
  segno: "qr",
  numpy: "pictures",
  charset_normalizer: "text",
};

/** @typedef {"failed" | "offline" | "outdated"} Reason */

export class DownloadError extends Error {
  /** @param {string} key @param {unknown} cause @param {Reason} reason */
  constructor(key, cause, reason = "failed") {
    super(`${urlOf(key)} could not be downloaded: ${cause}`);
    const purpose = key.endsWith(".woff") ? "font" : PURPOSES[key];
    const what = { code: purpose ? `file_missing.${purpose}` : "file_missing" };
    this.problem = { code: `file_missing.${reason}`, cause: what };
  }
}

/** @param {string} key */
export const urlOf = (key) => new URL(FILES[key].url, import.meta.url).href;

/** @param {string} key */
export const fileName = (key) => FILES[key].url.split("/")[1];

/** @param {string[]} keys */
export const bytesOf = (keys) => keys.reduce((sum, key) => sum + FILES[key].bytes, 0);

/** @typedef {(bytes: number) => void} Counter */

/** Report the share of some files that has arrived. @param {string[]} keys @param {(share: number) => void} onProgress @returns {Counter} */
export function progressOf(keys, onProgress) {
  const total = bytesOf(keys);
  let received = 0;
  let reportedAt = performance.now();
  return (bytes) => {
    received += bytes;
    if (received < total && performance.now() < reportedAt + PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    onProgress(Math.min(1, received / total));
  };
}

/** The stored copy, which was checked as it was stored. @param {string} key @param {Counter} count */
export async function cachedCopy(key, count = () => {}) {
  try {
    const copy = await caches.match(urlOf(key));
    if (copy) count(FILES[key].bytes);
    return copy;
  } catch {} // storage may be blocked
}

/** @param {string} key @param {Counter} count */
export async function download(key, count = () => {}) {
  const copy = await (await cachedCopy(key, count))?.arrayBuffer().catch(() => null);
  if (copy) return new Uint8Array(copy);
  const bytes = await withRetry(key, (cache) => fetchChecked(key, cache, count));
  if (FILES[key].isKeptOnUse) await store(key, bytes).catch(() => {}); // it may be full or blocked
  return bytes;
}

/** @param {string} key @param {Uint8Array<ArrayBuffer>} bytes */
async function store(key, bytes) {
  await (await caches.open(PART_STORE)).put(urlOf(key), new Response(bytes));
}

/** @param {string} key @param {(cache: RequestCache) => Promise<Uint8Array<ArrayBuffer>>} attempt */
async function withRetry(key, attempt) {
  try {
    return await attempt("default").catch((error) => {
      if (error.name === "TimeoutError") throw error;
      return attempt("reload"); // past the cache, which may hold a damaged copy
    });
  } catch (cause) {
    const error = new DownloadError(key, cause, await reasonFor(key, cause));
    console.warn(error.message); // for whoever hosts the site
    throw error;
  }
}

/**
 * Why a download failed. The host's service worker names every file of its release.
 * @param {string} key @param {unknown} error @returns {Promise<Reason>}
 */
async function reasonFor(key, error) {
  if (/** @type {Error} */ (error).name === "TimeoutError") return "failed";
  try {
    const signal = AbortSignal.timeout(1000 * STALL_SECONDS);
    const address = new URL("../service-worker.js", import.meta.url);
    const reply = await fetch(address, { cache: "no-store", signal });
    return reply.ok && !(await reply.text()).includes(FILES[key].url) ? "outdated" : "failed";
  } catch {
    return "offline";
  }
}

/**
 * Pyodide's WebAssembly and the snapshot, which come as one xz stream. It is decompressed while it
 * arrives, and its own checksum finds any damage. A stored copy is decompressed already.
 * @param {Counter} count
 */
export async function downloadPython(count = () => {}) {
  const [wasmBytes, snapshotBytes] = FILES.python.sizes ?? [];
  const copy = await (await cachedCopy("python", count))?.arrayBuffer().catch(() => null);
  const decompress = async (/** @type {RequestCache} */ cache) => {
    const whole = await fetchWatched("python", cache, count, (body) => new XzReadableStream(body));
    if (whole.byteLength === wasmBytes + snapshotBytes) return new Uint8Array(whole);
    throw new Error("it is of another release");
  };
  const bytes = copy ? new Uint8Array(copy) : await withRetry("python", decompress);
  return { wasm: bytes.subarray(0, wasmBytes), snapshot: bytes.subarray(wasmBytes) };
}

/** @param {string} key @param {RequestCache} cache @param {Counter} count */
async function fetchChecked(key, cache, count) {
  const bytes = new Uint8Array(await fetchWatched(key, cache, count));
  if (bytes.length === FILES[key].bytes && (await matches(bytes, FILES[key].sha256))) return bytes;
  throw new Error("it arrived damaged");
}

/** For each download under way, the seconds since anything arrived. @type {Set<{seconds: number}>} */
const idleTimers = new Set();

/**
 * @param {string} key
 * @param {RequestCache} cache
 * @param {Counter} count
 * @param {(body: ReadableStream) => ReadableStream} decode
 */
async function fetchWatched(key, cache, count, decode = (body) => body) {
  const stall = new AbortController();
  const idle = { seconds: 0 };
  idleTimers.add(idle);
  // Count ticks, not wall-clock time, so that a busy worker or a sleeping laptop is no stall.
  const clock = setInterval(() => {
    if (++idle.seconds >= STALL_SECONDS) stall.abort(new DOMException("stalled", "TimeoutError"));
  }, 1000);
  const counting = new TransformStream({
    transform(part, next) {
      for (const each of idleTimers) each.seconds = 0; // on a slow line, files wait for each other
      count(part.length);
      next.enqueue(part);
    },
  });
  try {
    const { ok, status, body } = await fetch(urlOf(key), { cache, signal: stall.signal });
    if (!ok || !body) throw new Error(`status ${status}`);
    return await new Response(decode(body.pipeThrough(counting))).arrayBuffer();
  } catch (error) {
    throw stall.signal.reason ?? error;
  } finally {
    clearInterval(clock);
    idleTimers.delete(idle);
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes @param {string} sha256 */
async function matches(bytes, sha256) {
  if (!isSecureContext) return true; // plain HTTP has no digests, so the length must do
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}
