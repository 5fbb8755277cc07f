// The link that Share gives: the page's own, ended with a preview where one helps and fits.

import { effect } from "@preact/signals";
import catalogue from "../generated/catalogue.json";
import { isLong, pausedStep, view } from "./address.js";
import { PREVIEW_VIEWS } from "./firstLink.js";
import { withPreview } from "./previewKey.js";
import { currentRun } from "./run.js";
import { setup } from "./setup.js";

/** @import {Keys} from "./keys.js" */

/** Null if the setup moves on first. @param {Keys} keys @returns {Promise<import("./run.js").Run | null>} */
const finishedRun = (keys) =>
  new Promise((resolve) => {
    effect(function () {
      const isCurrent = setup.value?.keys === keys;
      if (isCurrent && !currentRun.value?.maze) return;
      resolve(isCurrent ? currentRun.value : null);
      this.dispose();
    });
  });

/**
 * The preview came with the maze, so this asks Python nothing, and the press that began it still
 * counts for the clipboard or the share sheet. Only a small maze that is being made is waited for.
 * @param {string} link @param {Keys} keys the settled ones
 */
export async function withPreviewIfAny(link, keys) {
  const cells = Number(keys.rows) * Number(keys.cols);
  const isSmall = cells <= catalogue.limits.PREVIEW_CELLS;
  if (!isSmall || keys.fog === "1" || !PREVIEW_VIEWS.includes(view.peek())) return link;
  const step = Number(pausedStep.peek());
  const run = await finishedRun(keys);
  if (!run?.maze?.preview || step < run.carving.held.peek()) return link;
  const whole = withPreview(link, run.maze.preview);
  return isLong(whole) ? link : whole;
}
