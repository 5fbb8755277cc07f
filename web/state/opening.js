// Open a link: at the first visit, on Back and Forward, and when one is typed or pasted.

import { engine, Refusal } from "../engine/engine.js";
import { changed, DEFAULT_KEYS, freshSeed, sameGrid } from "./keys.js";
import { alert, isCancellation, report } from "./notices.js";
import { change, replaceKeys, revert, whileReading } from "./session.js";

/**
 * @param {string} link
 * @param {{trust?: boolean, maySkipAsking?: boolean, isNewEntry?: boolean}} options
 */
export async function openLink(link, options = {}) {
  const { trust = false, maySkipAsking = false, isNewEntry = false } = options;
  if (link.length <= 1) return replaceKeys(DEFAULT_KEYS, { isNewEntry });
  /** @param {object} more */
  const again = (more) => () => openLink(link, { ...options, isNewEntry: true, ...more });
  try {
    const [{ keys, askFirst }, changes] = await whileReading((signal) =>
      engine.run("open", { link, trust }, { signal }),
    );
    if (askFirst && !maySkipAsking && sameGrid(keys, changed(keys, changes))) {
      revert();
      const action = { label: "runIt", run: again({ maySkipAsking: true }) };
      alert.value = { problem: { code: "askFirst", values: { cells: askFirst } }, action };
      return;
    }
    replaceKeys(keys, { isNewEntry });
    if (Object.keys(changes).length > 0) change(changes, { isNewEntry: false });
  } catch (error) {
    if (isCancellation(error)) return;
    revert();
    const isChanged = error instanceof Refusal && error.problem.code === "link_changed";
    report(error, isChanged ? { label: "openAnyway", run: again({ trust: true }) } : undefined);
  }
}

export const newMaze = () => change({ seed: freshSeed() });
