// Keeps one whole release for use without a network. A new release is stored beside it, file by
// file against its digests, and takes over only when all of it has arrived and no page needs the old.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

/** @type {any} */
const worker = self;

setCacheNameDetails({ prefix: "mazewright" });
precacheAndRoute(RELEASE_FILES, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

// A page asks for the new release. Another open page could still need the old one's files.
worker.addEventListener("message", async (/** @type {MessageEvent} */ { source }) => {
  /** @type {{url: string}[]} */
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(worker.registration.scope)).length > 1) {
    source?.postMessage("otherTabs");
  } else {
    worker.skipWaiting();
  }
});
