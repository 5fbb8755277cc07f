/** The worker's bundle, whose name tools/bundle.js fills in. */
declare const WORKER_FILE: string;
