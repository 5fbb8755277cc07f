import { effect, signal } from "@preact/signals";
import { readPreference } from "../../base/preferences.js";
import { removePreference, writePreference } from "../../state/storage.js";

/**
 * The exercise whose solver was entered for a race, and its last run. The run goes when the code
 * changes or the page is reloaded. Neither travels in a link.
 * @typedef {{exercise: string, attempt?: import("./runner.js").Attempt, verdict?: import("../../engine/protocol.js").Verdict}} StudentRacer
 */

const entered = readPreference("entrant", (name) => typeof name === "string", "");

export const studentRacer = signal(
  /** @type {StudentRacer | null} */ (entered ? { exercise: entered } : null),
);

effect(() => {
  if (studentRacer.value) writePreference("entrant", studentRacer.value.exercise);
  else removePreference("entrant");
});
