// Start Pyodide: from a snapshot of its memory, or failing that in the ordinary way.

import { DownloadError, download, fetchUnzipped, progressOf, urlOf } from "./downloads.js";
import { Parts } from "./parts.js";

const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];

/**
 * @param {(share: number) => void} onProgress of the downloads
 * @returns {Promise<{bridge: any, parts: Parts, way: "snapshot" | "plain"}>}
 */
export async function startPython(onProgress) {
  const count = progressOf([...RUNTIME, "snapshot"], onProgress);
  const memory = fetchUnzipped("snapshot", count);
  memory.catch(() => {}); // `restore` will hear of it
  const files = Object.fromEntries(
    await Promise.all(
      RUNTIME.map(async (key) => {
        const bytes = await download(key, count);
        if (key.endsWith(".mjs")) await importScript(key); // while the larger files still arrive
        return [key, bytes];
      }),
    ),
  );
  const restored = await restore(files, memory).catch(() => null);
  const parts = restored ?? (await startPlainly(files, onProgress));
  const bridge = parts.pyodide.pyimport("maze_core.bridge");
  return { bridge, parts, way: restored ? "snapshot" : "plain" };
}

/** @param {string} key */
const importScript = (key) =>
  import(urlOf(key)).catch((cause) => {
    throw new DownloadError(key, cause);
  });

/** @param {Record<string, BodyInit>} files @param {Promise<ArrayBuffer>} memory */
async function restore(files, memory) {
  const pyodide = await load({ ...files, "python_stdlib.zip": "" }, { _loadSnapshot: memory });
  pyodide.pyimport("random").seed(); // or every visit would draw the same numbers
  return new Parts(pyodide, { isRestored: true });
}

/** @param {Record<string, BodyInit>} files @param {(share: number) => void} onProgress */
async function startPlainly(files, onProgress) {
  const library = await download("library", progressOf(["library"], onProgress));
  const pyodide = await load({ ...files, "python_stdlib.zip": library }, {});
  const parts = new Parts(pyodide, { isRestored: false });
  await parts.provide(["maze_core"]);
  return parts;
}

/** @param {Record<string, BodyInit>} files by name @param {object} options */
async function load(files, options) {
  // Pyodide fetches its files by name, and is given the copies that were just checked.
  const realFetch = globalThis.fetch;
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").pop() ?? "";
    return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
  };
  try {
    /** @type {typeof import("pyodide")} */
    const { loadPyodide } = await importScript("pyodide.mjs");
    return await loadPyodide({ indexURL: new URL(".", urlOf("pyodide.mjs")).href, ...options });
  } finally {
    globalThis.fetch = realFetch;
  }
}
