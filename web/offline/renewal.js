// For the service worker: carry the large parts that a person has stored into this release.

import { ALL_PARTS, PART_STORE, STORE_PREFIX } from "../base/partStore.js";

const SITE = new URL(".", location.href).href;
const PARTS = RELEASE_PARTS.map(({ url, integrity }) => ({ url: SITE + url, integrity }));

/** What a part is called in every release: its file's name, less any version. @param {string} url */
const nameOf = (url) => url.slice(url.lastIndexOf("/") + 1).replace(/-.*\.whl$/, ".whl");

/** This site's entries. Another copy of it on this origin has its own. @param {Cache} store */
async function addressesIn(store) {
  const addresses = (await store.keys()).map(({ url }) => url);
  return addresses.filter((url) => url.startsWith(`${SITE}assets/`));
}

async function storeNames() {
  return (await caches.keys()).filter((name) => name.startsWith(STORE_PREFIX));
}

/** Store this release's version of each part that any release has stored. It fails unless all arrive. */
export async function renewParts() {
  const stores = await Promise.all((await storeNames()).map((name) => caches.open(name)));
  const names = new Set((await Promise.all(stores.map(addressesIn))).flat().map(nameOf));
  const wantsAll = await caches.match(SITE + ALL_PARTS);
  for (const { url, integrity } of PARTS.filter(({ url }) => wantsAll || names.has(nameOf(url)))) {
    const store = await caches.open(PART_STORE);
    if (await store.match(url)) continue;
    const copy =
      (await caches.match(url)) ??
      (await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" })));
    await store.put(url, copy);
  }
}

/**
 * Delete other releases' parts. One that is not renewed yet stays, to say that it is wanted.
 * @param {string} pageStore the store of the page's own files, which is left alone
 */
export async function dropOldParts(pageStore) {
  for (const name of (await storeNames()).filter((each) => each !== pageStore)) {
    const store = await caches.open(name);
    for (const url of await addressesIn(store)) {
      const current = PARTS.find((part) => nameOf(part.url) === nameOf(url))?.url;
      if (url === current && name === PART_STORE) continue;
      const isSpare = !current || (await caches.match(current, { cacheName: PART_STORE }));
      if (isSpare) await store.delete(url);
    }
  }
}
