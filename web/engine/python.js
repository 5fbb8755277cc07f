// Start Pyodide, and install wheels into it from the site's own copies.

import { download, fileName, urlOf } from "./downloads.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

const RUNTIME = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

/**
 * @param {(share: number) => void} onProgress of the downloads
 * @returns {Promise<Pyodide>} with maze_core installed
 */
export async function startPython(onProgress) {
  const files = await download([...RUNTIME, "micropip", "maze_core"], onProgress);
  const pyodide = await loadRuntime(files);
  pyodide.unpackArchive(files.micropip, "wheel", {
    extractDir: pyodide.pyimport("site").getsitepackages()[0],
  });
  await install(pyodide, { maze_core: files.maze_core });
  return pyodide;
}

/** @param {Record<string, Uint8Array<ArrayBuffer>>} files */
async function loadRuntime(files) {
  // Pyodide fetches its files by name, and is given the copies that were just checked.
  const realFetch = globalThis.fetch;
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").pop() ?? "";
    return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
  };
  try {
    /** @type {typeof import("pyodide")} */
    const { loadPyodide } = await import(urlOf("pyodide.mjs"));
    return await loadPyodide({ indexURL: new URL(".", urlOf("pyodide.mjs")).href });
  } finally {
    globalThis.fetch = realFetch;
  }
}

/** @param {Pyodide} pyodide @param {Record<string, Uint8Array>} wheels */
async function install(pyodide, wheels) {
  for (const [key, bytes] of Object.entries(wheels)) {
    if (key === "font") {
      const place = String(pyodide.pyimport("maze_core.fonts_folder").FONT);
      pyodide.FS.mkdirTree(place.slice(0, place.lastIndexOf("/")));
      pyodide.FS.writeFile(place, bytes);
      continue;
    }
    const path = `/tmp/${fileName(key)}`;
    pyodide.FS.writeFile(path, bytes);
    await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
  }
}

/** Wheels that have been asked for. @type {Map<string, Promise<void>>} */
const provided = new Map();

/** Install wheels on first use. One that failed is tried again. @param {Pyodide} pyodide @param {string[]} keys */
export async function provide(pyodide, keys) {
  for (const key of keys.filter((each) => !provided.has(each))) {
    const installing = download([key], () => {}).then((files) => install(pyodide, files));
    provided.set(key, installing);
    installing.catch(() => provided.delete(key));
  }
  await Promise.all(keys.map((key) => provided.get(key)));
}
