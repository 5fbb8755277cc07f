import { signal } from "@preact/signals";

/** The last run of the student's solver that was entered for a race. It never travels in a link. */
export const entrant = signal(/** @type {any} */ (null));
