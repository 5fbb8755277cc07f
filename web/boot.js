// Runs first, in any browser. It says plainly if this one cannot run Python. Otherwise, when a link
// waits for Python, it starts the worker before the rest of the page has arrived.

function isSupported() {
  try {
    // The smallest module with a tag, which is how Pyodide's WebAssembly handles exceptions.
    const withTag = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 13, 3, 1, 0, 0];
    const features = [window.Worker, window.HTMLDialogElement, Array.prototype.toSorted];
    return WebAssembly.validate(new Uint8Array(withTag)) && features.every(Boolean);
  } catch (_) {
    return false;
  }
}

if (!isSupported()) {
  document.body.dataset.engine = "failed";
  document.getElementById("unsupported")?.removeAttribute("hidden");
} else if (location.hash) {
  const worker = new Worker(`assets/${WORKER_FILE}`, { type: "module" });
  /** What it says before the engine listens. @type {Event[]} */
  const events = [];
  worker.onmessage = (event) => events.push(event);
  worker.onerror = (event) => events.push(event);
  window.headStart = { worker, events };
}
