// Bundles one script as the site's are, which Node cannot import as they stand, and runs it.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const folder = await mkdtemp(join(tmpdir(), "mazewright-"));
const outfile = join(folder, "script.mjs");
try {
  const options = { bundle: true, platform: "node", format: "esm", sourcemap: "inline" };
  await build({ entryPoints: [process.argv[2]], outfile, ...options });
  process.setSourceMapsEnabled(true);
  await import(pathToFileURL(outfile));
} finally {
  await rm(folder, { recursive: true });
}
