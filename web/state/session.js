// The maze on show, and the jobs that bring it into line with the keys.

import { batch, computed, signal } from "@preact/signals";
import { engine } from "../engine/engine.js";
import { Trace } from "../replay/trace.js";
import { linkWith, writeAddress } from "./address.js";
import {
  changed,
  DEFAULT_KEYS,
  gridKeys,
  patched,
  recipeKeys,
  sameCarving,
  sameGrading,
  sameGrid,
  sameMaze,
  sameSearch,
  searchKeys,
  solverOf,
  without,
} from "./keys.js";
import { alert, isCancellation, report, say } from "./notices.js";
import { withFittingGenerator, withFittingSolver } from "./options.js";
import { factsOf, newRun } from "./run.js";

/** @typedef {import("./keys.js").Keys} Keys */
/** @typedef {import("./run.js").Run} Run */
/** @typedef {{outline: string} | {width: number, data: Uint8Array, text?: string} | {earlier: Keys}} Stencil */

/** What the controls show. It runs ahead of `run.keys` while Python works. */
export const keys = signal(DEFAULT_KEYS);
export const run = signal(/** @type {Run | null} */ (null));
export const isWorking = signal(false);
export const isEditing = signal(false);
export const view = computed(() => keys.value.view ?? "explore");
/** Where the mask came from, so that it can be cut again for another size. */
export const stencil = signal(/** @type {Stencil | null} */ (null));

let work = new AbortController();
/** What to return to when a change is refused. @type {{run: Run, stencil: Stencil | null} | null} */
let lastGood = null;
/** Changes made while a link is still being read. @type {import("./keys.js").Patch | null} */
let heldChanges = null;

/**
 * Apply a change from the controls.
 * @param {import("./keys.js").Patch} patch
 * @param {{isNewEntry?: boolean}} options
 */
export function change(patch, { isNewEntry = true } = {}) {
  const before = keys.value;
  const wanted = changed(before, patch);
  const needsGrade = "graded" in wanted && !sameGrading(run.value?.keys ?? {}, wanted);
  if (heldChanges) {
    Object.assign(heldChanges, patch);
    keys.value = wanted;
  } else if (
    run.value &&
    !needsGrade &&
    sameSearch(before, wanted) &&
    (isWorking.value || run.value.solution)
  ) {
    keys.value = wanted; // only a setting of the view: whatever is under way goes on
    if (sameMaze(run.value.keys, wanted)) publish({ keys: wanted }, isNewEntry);
  } else {
    const needsMask = stencil.value !== null && !sameGrid(before, wanted);
    show(wanted, { isNewEntry, isAdjustable: true, needsMask });
  }
}

/** @param {Stencil | null} source */
export function changeMask(source) {
  stencil.value = source;
  const wanted = changed(keys.value, { mask: source ? "pending" : undefined });
  show(wanted, { isNewEntry: true, isAdjustable: true, needsMask: source !== null });
}

/**
 * Read a link while keeping any changes that are made meanwhile.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} read
 * @returns {Promise<[T, import("./keys.js").Patch]>}
 */
export async function whileReading(read) {
  work.abort();
  work = new AbortController();
  const changes = {};
  heldChanges = changes;
  try {
    return [await read(work.signal), changes];
  } finally {
    if (heldChanges === changes) heldChanges = null;
  }
}

/**
 * Show other keys altogether, as from a link or a preset.
 * @param {Keys} wanted
 * @param {{isNewEntry: boolean, source?: Stencil}} options
 */
export function replaceKeys(wanted, { isNewEntry, source }) {
  stencil.value =
    source ?? (wanted.mask ? { earlier: { ...gridKeys(wanted), mask: wanted.mask } } : null);
  return show(wanted, { isNewEntry, isAdjustable: false, needsMask: false });
}

/** Give up whatever is being computed, and return to the last good maze. */
export function revert() {
  work.abort();
  batch(() => {
    isWorking.value = false;
    keys.value = lastGood?.run.keys ?? DEFAULT_KEYS;
    stencil.value = lastGood?.stencil ?? null;
    run.value = lastGood?.run ?? null;
  });
  if (lastGood) publish({}, false);
}

/**
 * @param {Keys} wanted
 * @param {{isNewEntry: boolean, isAdjustable: boolean, needsMask: boolean}} options
 * `isAdjustable` lets an option that no longer applies give way, where a link must be exact.
 */
async function show(wanted, { isNewEntry, isAdjustable, needsMask }) {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  batch(() => {
    alert.value = null;
    isWorking.value = true;
    keys.value = isAdjustable ? withFittingGenerator(wanted) : wanted;
  });
  if (keys.value.gen !== wanted.gen) say("generatorGaveWay");
  try {
    if (needsMask || keys.value.mask === "pending") await cutMask(signal);
    if (isAdjustable && keys.value.graded && !sameGrading(run.value?.keys ?? {}, keys.value))
      await grade(signal);
    await build(signal, isNewEntry);
    if (isAdjustable) adjustSolver();
    await search(signal);
    isWorking.value = false;
  } catch (error) {
    if (isCancellation(error)) return;
    const isMazeGood = run.value?.maze && sameMaze(run.value.keys, keys.value);
    if (
      isMazeGood &&
      (keys.value.solver || keys.value.order || keys.value.diagonal || keys.value.pair)
    ) {
      change(without(["solver", "order", "diagonal", "pair"]), { isNewEntry: false });
    } else {
      revert();
    }
    report(error);
  }
}

/** @param {AbortSignal} signal */
async function cutMask(signal) {
  keys.value = patched(keys.value, { mask: "pending" });
  const { data, text: _, ...source } = /** @type {any} */ (stencil.value);
  const { mask } = await engine.run(
    "mask",
    { keys: gridKeys(keys.value), ...source },
    { signal, data },
  );
  keys.value = patched(keys.value, { mask });
}

/** @param {AbortSignal} signal @param {boolean} isNewEntry */
async function build(signal, isNewEntry) {
  const before = run.value;
  const unsolved = { search: new Trace(), solution: null };
  if (before?.maze && sameMaze(before.keys, keys.value)) {
    const isSolved = before.solution && sameSearch(before.keys, keys.value);
    return publish({ keys: keys.value, ...(isSolved ? {} : unsolved) }, isNewEntry);
  }
  const isCarved = Boolean(before?.maze && sameCarving(before.keys, keys.value));
  let link = "";
  const onMessage = (/** @type {any} */ message) => {
    if (message.events) run.value?.carving.add(message);
    else if (isCarved) link = message.link;
    else publish(newRun(keys.value, message), isNewEntry);
  };
  const maze = await engine.run(
    "build",
    { keys: recipeKeys(keys.value), is_carved: isCarved },
    { signal, onMessage },
  );
  publish(
    isCarved ? { keys: keys.value, link, maze, ...unsolved } : { maze },
    isCarved && isNewEntry,
  );
}

/** @param {AbortSignal} signal */
async function grade(signal) {
  const plain = changed(keys.value, without(["start", "goal", "edits", "maze", "heat"]));
  const { seed } = await engine.run(
    "grade",
    { keys: recipeKeys(plain), level: plain.graded },
    { signal },
  );
  keys.value = changed(keys.value, { ...without(["start", "goal", "edits", "maze"]), seed });
}

function adjustSolver() {
  if (!run.value) return;
  const solver = solverOf(keys.value);
  keys.value = withFittingSolver(keys.value, factsOf(run.value));
  if (solverOf(keys.value) !== solver) say("solverGaveWay");
  publish({ keys: keys.value }, false);
}

/** @param {AbortSignal} signal */
async function search(signal) {
  if (!run.value || run.value.solution) return;
  const trace = run.value.search;
  const solution = await engine.run(
    "solve",
    { keys: searchKeys(keys.value) },
    { signal, onMessage: (message) => trace.add(message) },
  );
  publish({ solution }, false);
}

/** Put news on show, and in the address. @param {Partial<Run>} news @param {boolean} isNewEntry */
function publish(news, isNewEntry) {
  const next = /** @type {Run} */ ({ ...run.value, ...news });
  if (next.maze) lastGood = { run: next, stencil: stencil.value };
  writeAddress(linkWith(next.link, next.keys), isNewEntry);
  run.value = next;
}
