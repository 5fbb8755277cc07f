// The keys that the player holds, and a message about the nearby key or door.

import { holds } from "../../canvas/locks.js";
import { t } from "../../locales/index.js";
import { run } from "../../state/run.js";
import { KeyIcon, lockName } from "../../ui/KeyIcon.jsx";
import { match } from "./match.js";

/** @import {GameState} from "../../engine/protocol.js" */

/** @param {{lock: number}[]} things keys or doors */
const locksOf = (things) => [...new Set(things.map(({ lock }) => lock))].sort();

/** @param {GameState} state */
export function foundText({ newKey }) {
  if (newKey === null) return "";
  const isRenewed = match.value?.keys.oneway === "1";
  return t(isRenewed ? "keyFound.oneway" : "keyFound", { lock: lockName(newKey) });
}

/** @param {GameState} state */
export function doorText({ shutDoors }) {
  const names = locksOf(shutDoors).map(lockName);
  if (names.length > 1) return t("doorsShut", { locks: names.join(t("comma")) });
  return names.length ? t("doorShut", { lock: names[0] }) : "";
}

export function KeyRing() {
  const keys = run.value?.maze?.keys ?? [];
  if (keys.length === 0) return null;
  const held = match.value?.state.value?.held ?? 0;
  return (
    <ul class="key-ring" aria-label={t("keysHeld")}>
      {locksOf(keys).map((lock) => (
        <li key={lock} aria-hidden={!holds(held, lock)}>
          <KeyIcon lock={lock} />
        </li>
      ))}
    </ul>
  );
}
