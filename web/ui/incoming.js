// A maze that is dropped on the page, or pasted into it, goes to the Open dialog, or to Trace.

import { signal } from "@preact/signals";
import { goTo, view } from "../state/address.js";
import { closeDialog, dialog } from "./Dialog.jsx";

export const incoming = signal(/** @type {File | string | null} */ (null));

/** A picture that waits for the Trace view to take it. */
export const toTrace = signal(/** @type {File | null} */ (null));

/** Show a picture in the Trace view. @param {File} file */
export function traceFile(file) {
  closeDialog();
  toTrace.value = file;
  goTo("trace");
}

/** @param {Event} event @param {DataTransfer | null} transfer */
function take(event, transfer) {
  const isForField =
    event.target instanceof Element && event.target.closest("input, textarea, .editor");
  const source = transfer?.files[0] ?? (isForField ? "" : transfer?.getData("text/plain"));
  if (!source || event.defaultPrevented) return;
  event.preventDefault();
  const isPicture = source instanceof File && source.type.startsWith("image/");
  if (isPicture && view.peek() === "trace" && dialog.peek() !== "open") return traceFile(source);
  incoming.value = source;
  dialog.value = "open";
}

export function acceptDropsAndPastes() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
