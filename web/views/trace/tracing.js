// The picture, what the person has said about it, and what Python finds. All outlast the view.

import { batch, computed, signal } from "@preact/signals";
import { areAlike, Job } from "../../state/job.js";
import { alert, offerUndo, withdrawOffer } from "../../state/notices.js";
import { QUIETLY } from "../../ui/jobs.jsx";
import { pictureOf } from "./picture.js";

/** @import {Traced, TraceSettings} from "../../engine/protocol.js" */
/** @typedef {{picture: import("./picture.js").Picture, settings: TraceSettings, past: TraceSettings[]}} Work */

/** @type {TraceSettings} */
const AS_FOUND = { start: null, goal: null, crop: null, is_dark: null, strictness: 0, strokes: [] };
const needs = ["numpy"];

export const work = signal(/** @type {Work | null} */ (null));
/** The last answer for this picture. Its walls and guesses stay on show until the next. */
export const lastFound = signal(/** @type {Traced | null} */ (null));

/** @param {Work} work @param {import("../../state/job.js").Tools<Traced>} tools @returns {Promise<Traced>} */
async function trace({ picture, settings }, { ask }) {
  const { number, width } = picture;
  for (;;) {
    const answer = await ask("trace", { picture: number, settings }, { needs });
    if (!("isForgotten" in answer)) return answer;
    await ask("hold_picture", { picture: number, width }, { needs, data: picture.pixels() });
  }
}

export const tracing = new Job(trace, QUIETLY);

/** While a person looks for their picture, numpy can be fetched and imported. */
export const warmingUp = new Job(
  (_, { ask }) => ask("trace", { picture: 0, settings: AS_FOUND }, { needs }),
  QUIETLY,
);

/** The answer for the present settings, and no other. */
export const found = computed(() => tracing.latest.value?.result ?? null);

/** As given, or else as guessed. */
export const ends = computed(() => ({
  start: work.value?.settings.start ?? lastFound.value?.start ?? null,
  goal: work.value?.settings.goal ?? lastFound.value?.goal ?? null,
}));

tracing.latest.subscribe((state) => {
  if (state && !state.isWorking) lastFound.value = state.result ?? null;
});

export function traceAgain() {
  if (work.value) tracing.start(work.value);
}

/** @param {Work} next */
const take = (next) =>
  batch(() => {
    if (next.picture !== work.value?.picture) lastFound.value = null;
    work.value = next;
    traceAgain();
  });

/** A picture that is refused leaves the last one on show. */
export const opening = new Job(async (/** @type {File} */ file, { signal }) => {
  const picture = await pictureOf(file);
  signal.throwIfAborted();
  const before = work.value;
  alert.value = null;
  take({ picture, settings: AS_FOUND, past: [] });
  if (before?.past.length) offerUndo("trace.replaced", () => take(before));
  else withdrawOffer();
});

/** @param {Partial<TraceSettings>} patch */
export function change(patch) {
  if (!work.value) return;
  const { picture, settings, past } = work.value;
  const next = { ...settings, ...patch };
  if (areAlike(next, settings)) return;
  withdrawOffer();
  take({ picture, settings: next, past: [...past, settings] });
}

export function undo() {
  const settings = work.value?.past.at(-1);
  if (work.value && settings) take({ ...work.value, settings, past: work.value.past.slice(0, -1) });
}
