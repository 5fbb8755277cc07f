/** The worker's bundle, whose name tools/bundle.js fills in. */
declare const WORKER_FILE: string;

interface Window {
  /** The worker that boot.js has started. */
  headStart?: { worker: Worker; events: Event[] };
}

/** The large parts of this release, which are stored only once they are wanted. */
declare const RELEASE_PARTS: { url: string; integrity: string }[];

/** Every other file of this release, for the service worker to store. */
declare const RELEASE_FILES: import("workbox-precaching").PrecacheEntry[];

/** A starter for the Lab, as text. */
declare module "*.py" {
  const source: string;
  export default source;
}

declare module "pyodide/pyodide.asm.mjs" {
  export default function createModule(settings: object): Promise<unknown>;
}

/** Styles that load with their view. */
declare module "*.css" {}

/** From the build: the confined worker's file, the sandboxed frame's script, and their digests. */
declare const CONFINED: Record<
  "workerFile" | "workerDigest" | "frameScript" | "frameDigest",
  string
>;
