// Runs first, in any browser. It shows a message if this one cannot run Python, or if the rest of the
// page fails to download. When a link waits for Python, it starts the worker without waiting.

import { newWorker } from "./engine/newWorker.js";

const unfinished = document.getElementById("unfinished");

function isSupported() {
  try {
    // The smallest module with a tag, which is how Pyodide's WebAssembly handles exceptions.
    const withTag = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 13, 3, 1, 0, 0];
    const features = [
      window.Worker,
      window.HTMLDialogElement,
      Array.prototype.toSorted,
      CSS.supports("color", "color-mix(in srgb, red, blue)"), // Chrome 111
      CSS.supports("selector(:has(a))"), // Firefox 121
      CSS.supports("height", "1lh"),
      window.DecompressionStream, // Safari 16.4, the first that Pyodide runs on
    ];
    return WebAssembly.validate(new Uint8Array(withTag)) && features.every(Boolean);
  } catch (_) {
    return false;
  }
}

/** Until main.js removes it, the message shows late by itself, or at once on a failure. */
function watchDownloads() {
  const reload = document.getElementById("reload");
  reload?.removeAttribute("hidden");
  reload?.querySelector("button")?.addEventListener("click", () => location.reload());
  const onError = (/** @type {ErrorEvent} */ { target, filename }) => {
    const file = target instanceof Element ? target.outerHTML : filename;
    const isOurs = file.includes("assets/"); // and not a browser extension's
    if (isOurs && unfinished?.isConnected) document.body.dataset.engine = "failed";
  };
  addEventListener("error", onError, true);
}

function startWorker() {
  const worker = newWorker(`assets/${WORKER_FILE}`);
  /** The events that it sends before the engine listens. @type {Event[]} */
  const events = [];
  worker.onmessage = (event) => events.push(event);
  worker.onerror = (event) => {
    event.preventDefault();
    events.push(event);
  };
  window.headStart = { worker, events };
}

/** @param {string} id of the message that says why */
function giveUp(id) {
  document.body.dataset.engine = "failed";
  unfinished?.remove();
  document.getElementById(id)?.removeAttribute("hidden");
}

if (!isSupported()) {
  giveUp("unsupported");
} else if (window.origin === "null" && parent !== window) {
  // A sandbox can leave a frame with no origin, and so with no right to start a worker.
  giveUp("sandboxed");
  const fullPage = location.href.replace(/\bembed=1/, "embed=0");
  document.querySelector("#sandboxed a")?.setAttribute("href", fullPage);
} else {
  watchDownloads();
  // On a first visit, Python's download would halve the line for the code that paints a preview.
  const paintsFirst = location.hash.includes("&preview=") && !navigator.serviceWorker?.controller;
  if (location.hash && !paintsFirst) startWorker();
}
