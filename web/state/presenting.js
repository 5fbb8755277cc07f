// Presenting gives the maze and the code the whole screen.

import { signal } from "@preact/signals";
import { view } from "./address.js";

export const isPresenting = signal(false);

export function stopPresenting() {
  isPresenting.value = false;
  if (document.fullscreenElement) document.exitFullscreen();
}

export function togglePresenting() {
  if (isPresenting.value) return stopPresenting();
  isPresenting.value = true;
  // An iPhone has no full screen and a frame may be refused it. It then fills the window.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

view.subscribe(() => isPresenting.peek() && stopPresenting()); // as when Back leads to another view

// In full screen the browser keeps Escape for itself.
document.addEventListener("fullscreenchange", () => document.fullscreenElement || stopPresenting());
