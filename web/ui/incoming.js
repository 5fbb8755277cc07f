// A maze that is dropped on the page, or pasted into it, goes to the Open dialog.

import { signal } from "@preact/signals";
import { dialog } from "./Dialog.jsx";

export const incoming = signal(/** @type {File | string | null} */ (null));

/** @param {Event} event @param {DataTransfer | null} transfer */
function take(event, transfer) {
  const isForField =
    event.target instanceof Element && event.target.closest("input, textarea, .editor");
  const source = transfer?.files[0] ?? (isForField ? "" : transfer?.getData("text/plain"));
  if (!source || event.defaultPrevented) return;
  event.preventDefault();
  incoming.value = source;
  dialog.value = "open";
}

export function acceptDropsAndPastes() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
