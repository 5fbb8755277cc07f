// The browser's address always describes what is on show.

import { computed, signal } from "@preact/signals";
import { settingsOf } from "./keys.js";

/** The link to what is on show, from its '#' on. */
export const currentLink = signal("");

/** Chat apps cut links at about this length. */
export const isLinkLong = computed(() => siteAddress().length + currentLink.value.length > 2000);

/** Safari throws after 100 changes of the address in 30 seconds. */
const LEAST_GAP_MS = 320;
let lastWrite = Number.NEGATIVE_INFINITY;
let timer = 0;
let wantsNewEntry = false;

/**
 * @param {string} recipeLink the maze's part, which Python wrote
 * @param {import("./keys.js").Keys} keys
 */
export function linkWith(recipeLink, keys) {
  const settings = settingsOf(keys).map(
    ([key, value]) => `&${key}=${encodeURIComponent(value).replaceAll("%2C", ",")}`,
  );
  // Punctuation at the very end would be taken for part of the sentence round the link.
  return (recipeLink + settings.join("")).replace(
    /[.,!)']$/,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
}

/** @param {string} link @param {boolean} isNewEntry whether Back should return to what was before */
export function writeAddress(link, isNewEntry) {
  wantsNewEntry ||= isNewEntry && link !== currentLink.peek();
  currentLink.value = link;
  clearTimeout(timer);
  const wait = lastWrite + LEAST_GAP_MS - performance.now();
  if (wait > 0) timer = window.setTimeout(flush, wait);
  else flush();
}

function flush() {
  const link = currentLink.peek();
  if (link !== location.hash || !history.state) {
    // The mark tells our own entries from links that arrive from outside.
    history[wantsNewEntry ? "pushState" : "replaceState"]({ isOurs: true }, "", link);
    lastWrite = performance.now();
  }
  wantsNewEntry = false;
}

/** @param {(hash: string, isOurs: boolean) => void} open called for Back, Forward and typed links */
export function onNavigation(open) {
  addEventListener("popstate", () => {
    clearTimeout(timer);
    wantsNewEntry = false;
    open(location.hash, Boolean(history.state));
  });
}

/** The site's own address, with no query and no link. */
export const siteAddress = () => location.origin + location.pathname;
