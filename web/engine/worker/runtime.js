// Download Pyodide, and start the page's own Python.

import {
  cachedCopy,
  DownloadError,
  download,
  downloadPython,
  progressOf,
  urlOf,
} from "./downloads.js";
import { startFrom } from "./starting.js";

/** @import {Counter} from "./downloads.js" */
/** @import {Parts} from "./parts.js" */

const FIRST_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "python", "wording"];

/**
 * @param {(share: number) => void} onProgress of the downloads
 * @returns {Promise<{bridge: any, parts: Parts, way: "snapshot" | "plain", wording: import("../protocol.js").MessageTemplates}>}
 */
export async function startPython(onProgress) {
  const count = progressOf(FIRST_FILES, onProgress);
  // Each file is made ready as it comes, while the others still arrive.
  const [{ compiled, snapshot }, { default: create }, { loadPyodide }, wording] = await Promise.all(
    [
      downloadPython(count).then(compile),
      importScript("pyodide.asm.mjs", count),
      importScript("pyodide.mjs", count),
      download("wording", count).then((bytes) => new Response(bytes).json()),
    ],
  );
  const runtime = {
    loadPyodide,
    create,
    compiled,
    indexURL: new URL(".", urlOf("pyodide.mjs")).href,
  };
  const library = () => download("library", progressOf(["library"], onProgress));
  const { parts, way } = await startFrom(runtime, snapshot, download, library);
  const bridge = parts.pyodide.pyimport("maze_core.bridge");
  return { bridge, parts, way, wording };
}

/** @param {Awaited<ReturnType<typeof downloadPython>>} python */
async function compile({ wasm, snapshot }) {
  return { compiled: await WebAssembly.compile(wasm), snapshot };
}

/** @param {string} key @param {Counter} count */
async function importScript(key, count) {
  if (!(await cachedCopy(key, count))) await download(key, count);
  return import(urlOf(key)).catch((cause) => {
    throw new DownloadError(key, cause);
  });
}
