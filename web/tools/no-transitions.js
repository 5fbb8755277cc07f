// Bundled in the place of d3-transition and d3-interpolate. d3-zoom imports them for animated
// zooms, which the page never asks for, and they would be a ninth of its first download.

import { selection } from "d3-selection";

export function interrupt() {}
export const interpolateZoom = null;

Object.assign(selection.prototype, {
  interrupt() {
    return this;
  },
});
