// Bundle the scripts and styles into site/assets, and write the page and its service worker.

import { createHash } from "node:crypto";
import { appendFile, cp, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { build, transform } from "esbuild";

const SITE = "../site";
/** The oldest that boot.js admits. */
const OLDEST_BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/** The folders of the npm packages that end up in the site. @type {Set<string>} */
const packages = new Set(["node_modules/workbox-core"]); // Workbox is bundled after the notices

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string[]>} the name of the bundle, then those of the chunks that it imports
 */
async function bundle(entry, options = {}) {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir: `${SITE}/assets`,
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    format: "esm",
    target: OLDEST_BROWSERS,
    charset: "utf8",
    loader: { ".py": "text" },
    metafile: true,
    ...options,
  });
  for (const input of Object.keys(metafile?.inputs ?? {})) {
    const folder = input.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder) packages.add(folder);
  }
  return Object.entries(metafile?.outputs ?? {})
    .filter(([, output]) => output.entryPoint === entry)
    .flatMap(([path, { imports }]) => [
      path,
      ...imports.filter(({ kind }) => kind === "import-statement").map((each) => each.path),
    ])
    .map((path) => basename(path));
}

/**
 * esbuild makes a chunk for each set of views that share a file. If every view that loads on demand
 * imports the whole shell, the first download is one chunk and not sixteen.
 * @type {import("esbuild").Plugin}
 */
const oneSharedChunk = {
  name: "one shared chunk",
  setup({ onResolve, onLoad }) {
    const onDemand = new Set();
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === "dynamic-import") onDemand.add(resolve(resolveDir, path));
      return undefined;
    });
    onLoad({ filter: /\.jsx?$/ }, async ({ path }) => {
      if (!onDemand.has(path)) return undefined;
      const shell = `import ${JSON.stringify(resolve("shell/start.jsx"))};`;
      return { contents: shell + (await readFile(path, "utf8")), loader: "jsx" };
    });
  },
};

/**
 * A view's styles travel in its script, so the view never shows without them.
 * They go at the end of the body, to follow the shared styles that they refine.
 * @type {import("esbuild").Plugin}
 */
const stylesInScript = {
  name: "styles in script",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, "utf8"), {
        loader: "css",
        minify: true,
        target: OLDEST_BROWSERS,
      });
      const style = `Object.assign(document.createElement("style"), ${JSON.stringify({ textContent: code })})`;
      return { contents: `document.body.append(${style});` };
    });
  },
};

/** Sites that show a link's picture need its whole address. @param {string} file */
function publicAddress(file) {
  const site = process.env.MAZEWRIGHT_ADDRESS;
  if (!site) return file;
  if (!/^https?:\/\//.test(site)) throw new Error("MAZEWRIGHT_ADDRESS must begin with https://");
  return new URL(file, site.replace(/\/?$/, "/")).href;
}

/** @param {string | Buffer} content */
const digestOf = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @param {string} entry @returns {Promise<string>} the text of its bundle */
async function inlineScript(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: OLDEST_BROWSERS,
    write: false,
  });
  return outputFiles[0].text;
}

/** The frame's script goes in its `srcdoc`, and the worker's is handed to it as text. */
async function bundleConfined() {
  const [workerFile] = await bundle("engine/confined/confinedWorker.js", {
    entryNames: "confined-[hash]",
    format: "iife", // Chromium starts no module worker from a blob that has no origin
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    logOverride: { "direct-eval": "silent" },
  });
  const frameScript = await inlineScript("engine/confined/frame.js");
  const workerDigest = digestOf(await readFile(`${SITE}/assets/${workerFile}`));
  return { workerFile, workerDigest, frameScript, frameDigest: digestOf(frameScript) };
}

async function writePage() {
  const [worker] = await bundle("engine/worker/worker.js");
  const confined = await bundleConfined();
  const define = { WORKER_FILE: JSON.stringify(worker) };
  const [boot] = await bundle("boot.js", { define, format: "iife", target: "es2015" });
  const [script, ...chunks] = await bundle("main.js", {
    define: {
      ...define,
      ...Object.fromEntries(
        Object.entries(confined).map(([name, value]) => [
          `CONFINED.${name}`,
          JSON.stringify(value),
        ]),
      ),
    },
    splitting: true,
    plugins: [oneSharedChunk, stylesInScript],
  });
  const [styles] = await bundle("styles/index.css");
  const preloads = chunks.map((name) => `<link rel="modulepreload" href="assets/${name}">`);
  const headScript = await inlineScript("head.js");
  const page = (await readFile("index.html", "utf8"))
    .replace("FRAME_DIGEST", confined.frameDigest)
    .replace("HEAD_DIGEST", digestOf(headScript))
    .replace('<script src="head.js">', () => `<script>${headScript}`)
    .replace("preview.png", publicAddress("preview.png"))
    .replace("boot.js", `assets/${boot}`)
    .replace("main.js", `assets/${script}`)
    .replace("styles/index.css", `assets/${styles}`)
    .replace("</head>", `${preloads.join("")}</head>`);
  await writeFile(`${SITE}/index.html`, page);
}

/** Python has written the notices of its own parts, and Pyodide's. */
async function addLicences() {
  for (const folder of [...packages].filter((each) => !each.endsWith("/pyodide")).sort()) {
    const { name, version, main } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
    const [file] = (await readdir(folder)).filter((each) => /^licen[cs]e/i.test(each));
    // A package without a licence file has its notices in the comment that opens its script.
    const text = file
      ? await readFile(`${folder}/${file}`, "utf8")
      : (await readFile(`${folder}/${main}`, "utf8")).match(/^\/\*!.*?\*\//s)?.[0];
    if (!text) throw new Error(`${name} has no licence notice.`);
    await appendFile(`${SITE}/licences.txt`, `\n\n===== ${name} ${version} =====\n\n${text}`);
  }
}

/** @param {string} folder @returns {AsyncGenerator<string>} their addresses within the site */
async function* filesOfSite(folder = "") {
  for (const entry of await readdir(`${SITE}/${folder}`, { withFileTypes: true })) {
    if (entry.isDirectory()) yield* filesOfSite(`${folder}${entry.name}/`);
    else yield folder + entry.name;
  }
}

/** It lists every other file, so it comes last. */
async function writeServiceWorker() {
  const parts = Object.values(JSON.parse(await readFile("generated/files.json", "utf8")));
  const leftOut = parts.filter((part) => part.isKeptOnUse).map(({ url }) => `assets/${url}`);
  const files = [];
  const largeParts = [];
  for await (const url of filesOfSite()) {
    const integrity = digestOf(await readFile(`${SITE}/${url}`));
    // An asset's path already changes with its content.
    const revision = url.startsWith("assets/") ? null : integrity.replace("sha256-", "");
    if (leftOut.includes(url)) largeParts.push({ url, integrity });
    else files.push({ url, revision, integrity });
  }
  await bundle("offline/service-worker.js", {
    outdir: SITE,
    entryNames: "[name]",
    format: "iife",
    define: { RELEASE_FILES: JSON.stringify(files), RELEASE_PARTS: JSON.stringify(largeParts) },
  });
}

await cp("public", SITE, { recursive: true });
await writePage();
await addLicences();
await writeServiceWorker();
