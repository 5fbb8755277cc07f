// Bundle the scripts and styles into site/assets, and write index.html to point at them.

import { copyFile, readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";

const SITE = "../site";

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string>} the name of the bundle
 */
async function bundle(entry, options = {}) {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir: `${SITE}/assets`,
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    loader: { ".py": "text" },
    metafile: true,
    ...options,
  });
  const outputs = Object.entries(metafile?.outputs ?? {});
  return basename(outputs.find(([, output]) => output.entryPoint === entry)?.[0] ?? "");
}

const worker = await bundle("engine/worker.js");
const names = {
  script: await bundle("main.jsx", {
    splitting: true,
    define: { WORKER_FILE: JSON.stringify(worker) },
  }),
  styles: await bundle("styles/index.css"),
};
const page = await readFile("index.html", "utf8");
await writeFile(
  `${SITE}/index.html`,
  page
    .replace("main.jsx", `assets/${names.script}`)
    .replace("styles/index.css", `assets/${names.styles}`),
);
await copyFile("icon.svg", `${SITE}/icon.svg`);
