/** The worker's bundle, whose name tools/bundle.js fills in. */
declare const WORKER_FILE: string;

/** A starter for the Lab, as text. */
declare module "*.py" {
  const source: string;
  export default source;
}
