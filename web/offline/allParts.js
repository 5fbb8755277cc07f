// Store every large part at once, so that all of the site works offline.

import { signal } from "@preact/signals";
import { ALL_PARTS, PART_STORE } from "../base/partStore.js";
import {
  bytesOf,
  cachedCopy,
  DownloadError,
  download,
  LARGE_PARTS,
  progressOf,
} from "../engine/worker/downloads.js";

/** The size of the parts that are not stored, once it is known. */
export const missingBytes = signal(/** @type {number | null} */ (null));
/** How much has arrived, from 0 to 1, while they are being stored. */
export const progress = signal(/** @type {number | null} */ (null));
export const failure = signal(/** @type {import("../engine/protocol.js").Problem | null} */ (null));

export async function findMissingParts() {
  const copies = await Promise.all(LARGE_PARTS.map((key) => cachedCopy(key)));
  const missing = LARGE_PARTS.filter((_, at) => !copies[at]);
  missingBytes.value = bytesOf(missing);
  return missing;
}

/** All parts were asked for, so the one that failed first is not named. @param {DownloadError} error */
const problemOf = ({ problem: { code } }) => ({
  code: code === "file_missing.offline" ? "offline.noConnection" : code,
});

export async function storeAllParts() {
  if (progress.value !== null) return;
  progress.value = 0;
  failure.value = null;
  try {
    const missing = await findMissingParts();
    const count = progressOf(missing, (share) => {
      progress.value = share;
    });
    for (const key of missing) {
      await download(key, count);
      if (!(await cachedCopy(key))) throw new Error("There is no room.");
    }
    await (await caches.open(PART_STORE)).put(ALL_PARTS, new Response());
  } catch (error) {
    failure.value = error instanceof DownloadError ? problemOf(error) : { code: "offline.noRoom" };
  }
  await findMissingParts();
  progress.value = null;
}
