// Keeps one whole release for use without a network. A new release is stored beside it, file by
// file against its digests, and takes over only when all of it has arrived and no page needs the old.
// Large parts are stored only once they are wanted, and a new release then brings its own.
// The browser, or another site on this origin, may empty the store at any time.

import { cacheNames, clientsClaim, setCacheNameDetails } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { XzReadableStream } from "xz-decompress";
import { STORE_PREFIX } from "../base/partStore.js";
import { dropOldParts, renewParts } from "./renewal.js";

/** @type {any} */
const worker = self;

setCacheNameDetails({ prefix: STORE_PREFIX });

/** Python is decompressed once, here, and not on every visit. Its worker reads it from the store. */
const isKeptDecompressed = (/** @type {string} */ url) => url.endsWith(".xz");

const release = new PrecacheController({
  plugins: [
    {
      async cacheWillUpdate({ request, response }) {
        if (!response.ok || !response.body) return null;
        if (!isKeptDecompressed(request.url)) return response;
        return new Response(new XzReadableStream(response.body));
      },
    },
  ],
});
release.precache(RELEASE_FILES);
clientsClaim();

/** @typedef {{waitUntil: (work: Promise<void>) => void}} LastingEvent */

worker.addEventListener("install", (/** @type {LastingEvent} */ event) =>
  event.waitUntil(renewParts()),
);
worker.addEventListener("activate", (/** @type {LastingEvent} */ event) =>
  event.waitUntil(dropOldParts(cacheNames.precache)),
);

/** @returns {Promise<[url: string, cacheKey: string][]>} */
async function missingFiles() {
  const store = await caches.open(cacheNames.precache);
  const stored = new Set((await store.keys()).map(({ url }) => url));
  return [...release.getURLsToCacheKeys()].filter(([, cacheKey]) => !stored.has(cacheKey));
}

/** @param {Request} request @param {string} url */
async function answer(request, url) {
  const stored = await release.matchPrecache(url).catch(() => undefined);
  if (!stored) return fetch(request);
  // With files missing, prefer the host's page: it may have dropped the files that ours names.
  const mayBeIncomplete = request.mode === "navigate" && (await missingFiles()).length > 0;
  return mayBeIncomplete ? fetch(request).catch(() => stored) : stored;
}

/** Store what has gone missing, unless the host has moved on to another release. @param {MessageEvent} event */
async function refill(event) {
  const missing = await missingFiles();
  for (const [url, cacheKey] of missing) {
    const params = { cacheKey, integrity: release.getIntegrityForCacheKey(cacheKey) };
    await Promise.all(release.strategy.handleAll({ event, params, request: new Request(url) }));
  }
  if (missing.length > 0 && (await missingFiles()).length === 0) {
    event.source?.postMessage("offlineReady");
  }
  await renewParts(); // one may have been stored while this release waited
}

/** A page asks for the new release. Another open page could still need the old one's files. @param {MessageEvent} event */
async function takeOver({ source }) {
  /** @type {{url: string}[]} */
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(worker.registration.scope)).length > 1) {
    source?.postMessage("otherTabs");
  } else {
    worker.skipWaiting();
  }
}

/** @typedef {{request: Request, respondWith: (response: Promise<Response>) => void}} FetchEvent */

worker.addEventListener("fetch", (/** @type {FetchEvent} */ event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  if (request.method === "GET" && release.getCacheKeyForURL(url) && !isKeptDecompressed(url)) {
    event.respondWith(answer(request, url));
  }
});

worker.addEventListener("message", (/** @type {MessageEvent & LastingEvent} */ event) => {
  // A refill that fails is tried again on the next visit.
  event.waitUntil(event.data === "refill" ? refill(event).catch(() => {}) : takeOver(event));
});
