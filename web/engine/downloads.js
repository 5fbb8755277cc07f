// Fetch the runtime's files with progress, and check each one. Pyodide's own loader hangs without a
// word when a file is missing or damaged.

import listed from "../generated/files.json";

/** @type {Record<string, {url: string, bytes: number, sha256: string}>} */
const FILES = listed;

const PROGRESS_EVERY_MS = 200;

export class DownloadError extends Error {
  /** @param {"file_missing" | "file_damaged"} code @param {string} key */
  constructor(code, key) {
    super(code);
    this.problem = { code, values: { file: fileName(key) } };
  }
}

/** @param {string} key */
export const urlOf = (key) => new URL(FILES[key].url, import.meta.url).href;

/** @param {string} key */
export const fileName = (key) => FILES[key].url.split("/")[1];

/** @typedef {(bytes: number) => void} Counter */

/** Report the share of some files that has arrived. @param {string[]} keys @param {(share: number) => void} onProgress @returns {Counter} */
export function progressOf(keys, onProgress) {
  const total = keys.reduce((sum, key) => sum + FILES[key].bytes, 0);
  let received = 0;
  let toldAt = performance.now();
  return (bytes) => {
    received += bytes;
    if (received < total && performance.now() < toldAt + PROGRESS_EVERY_MS) return;
    toldAt = performance.now();
    onProgress(Math.min(1, received / total));
  };
}

/** A second try goes past the cache, which may hold a damaged copy. @param {string} key @param {Counter} count */
export const download = (key, count = () => {}) =>
  fetchChecked(key, "default", count).catch(() => fetchChecked(key, "reload", count));

/** Unzip a file while it arrives. Gzip's own checksum finds any damage. @param {string} key @param {Counter} count */
export async function fetchUnzipped(key, count) {
  const { body } = await fetch(urlOf(key));
  const counting = new TransformStream({
    transform(part, next) {
      count(part.length);
      next.enqueue(part);
    },
  });
  const unzipped = body?.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer();
}

/** @param {string} key @param {RequestCache} cache @param {Counter} count */
async function fetchChecked(key, cache, count) {
  const response = await fetch(urlOf(key), { cache }).catch(() => null);
  if (!response?.ok || !response.body) throw new DownloadError("file_missing", key);
  const bytes = new Uint8Array(FILES[key].bytes);
  const reader = response.body.getReader();
  let filled = 0;
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, filled);
      filled += part.value.length;
      count(part.value.length);
    }
  } catch {
    throw new DownloadError("file_damaged", key);
  }
  if (filled < bytes.length || !(await matches(bytes, FILES[key].sha256))) {
    throw new DownloadError("file_damaged", key);
  }
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} bytes @param {string} sha256 */
async function matches(bytes, sha256) {
  if (!isSecureContext) return true; // plain HTTP has no digests, so the length must do
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}
