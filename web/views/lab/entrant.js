import { signal } from "@preact/signals";

/**
 * The student's solver that was entered for a race. Its verdict goes when its code changes.
 * It never travels in a link.
 * @typedef {{attempt: import("./runner.js").Attempt, verdict?: import("../../engine/protocol.js").Verdict}} Entrant
 */
export const entrant = signal(/** @type {Entrant | null} */ (null));
