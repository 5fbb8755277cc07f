// Fetch the runtime's files with progress, and check each one. Pyodide's own loader hangs without a
// word when a file is missing or damaged.

import listed from "../generated/files.json";

/** @type {Record<string, {url: string, bytes: number, sha256: string}>} */
export const FILES = listed;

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

/**
 * @param {string[]} keys
 * @param {(share: number) => void} onProgress
 * @returns {Record<string, Promise<Uint8Array<ArrayBuffer>>>}
 */
export function download(keys, onProgress = () => {}) {
  const total = keys.reduce((sum, key) => sum + FILES[key].bytes, 0);
  let received = 0;
  /** @param {number} count */
  const onBytes = (count) => {
    received += count;
    onProgress(Math.min(1, received / total));
  };
  // A second try goes past the cache, which may hold a damaged copy.
  const one = (/** @type {string} */ key) =>
    fetchChecked(key, "default", onBytes).catch(() => fetchChecked(key, "reload", onBytes));
  return Object.fromEntries(keys.map((key) => [key, one(key)]));
}

/** @param {string} key @param {RequestCache} cache @param {(count: number) => void} onBytes */
async function fetchChecked(key, cache, onBytes) {
  const response = await fetch(urlOf(key), { cache }).catch(() => null);
  if (!response?.ok || !response.body) throw new DownloadError("file_missing", key);
  const bytes = new Uint8Array(FILES[key].bytes);
  const reader = response.body.getReader();
  let filled = 0;
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, filled);
      filled += part.value.length;
      onBytes(part.value.length);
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
