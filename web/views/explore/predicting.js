// What the rest of Explore needs to know of Predict, whose own code loads on demand.

import { signal } from "@preact/signals";
import { view } from "../../state/address.js";

export const isPredicting = signal(false);
view.subscribe((name) => {
  if (name !== "learn") isPredicting.value = false;
});

/** Set by Predict, to take a tap on the maze as a guess. */
export const onGuess = signal(/** @type {((cell: number) => void) | null} */ (null));
