// Notice when the site can be reached again.

/** No event tells of a host that is back, or of a network that has regained its line. */
const CHECK_EVERY_MS = 3000;

/** @param {() => void} onReached @returns {() => void} stops the watch */
export function watchForConnection(onReached) {
  const watch = new AbortController();
  const { signal } = watch;
  async function check() {
    // The service worker's own script is never answered from its store.
    const reply =
      navigator.onLine &&
      (await fetch("service-worker.js", { cache: "no-store", signal }).catch(() => null));
    if (signal.aborted) return;
    if (reply) onReached();
    else setTimeout(check, CHECK_EVERY_MS);
  }
  setTimeout(check, CHECK_EVERY_MS);
  return () => watch.abort();
}
