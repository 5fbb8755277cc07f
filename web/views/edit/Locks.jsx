// The editor's choice of lock, and its message when the locks leave no route.

import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { LOCK_SIGNS } from "../../canvas/locks.js";
import { t } from "../../locales/index.js";
import { Job } from "../../state/job.js";
import { recipeKeys } from "../../state/keys.js";
import { run } from "../../state/run.js";
import { KeyIcon, lockName } from "../../ui/KeyIcon.jsx";
import { Outcome } from "../maze/Outcome.jsx";
import { lock, placesLocks, tool } from "./editor.js";

export function LockPicker() {
  return (
    <fieldset class="bar" aria-label={t("whichLock")}>
      {LOCK_SIGNS.map(({ name }, number) => (
        <button
          key={name}
          type="button"
          class="quiet"
          title={lockName(number)}
          aria-pressed={placesLocks() && lock.value === number}
          onClick={() => {
            lock.value = number;
            if (!placesLocks()) tool.value = "key";
          }}
        >
          <KeyIcon lock={number} />
        </button>
      ))}
    </fieldset>
  );
}

/** @type {Job<import("../../state/keys.js").Keys, {locks: number[]}>} */
const blockingLocks = new Job((keys, { ask }) => ask("barring", { keys }));

/** The maze to ask about: one that has doors and no route. */
const blockedMaze = () =>
  run.value?.solution?.reason && run.value.maze?.doors.length ? recipeKeys(run.value.keys) : null;

function followLocks() {
  const stop = effect(() => void blockingLocks.follow(blockedMaze()));
  return () => {
    stop();
    blockingLocks.cancel();
  };
}

/** The solver's outcome, unless the locks are why it found nothing. */
export function EditOutcome() {
  useEffect(followLocks, []);
  const locks = blockingLocks.stateFor(blockedMaze())?.result?.locks;
  if (!locks?.length) return <Outcome />;
  const placed = run.value?.maze?.keys.map((key) => key.lock) ?? [];
  const unplaced = locks.filter((each) => !placed.includes(each));
  return (
    <div class="outcome">
      <strong class="failure">
        {t(unplaced.length ? "noRoute.keyMissing" : "noRoute.keyShutIn")}{" "}
        {(unplaced.length ? unplaced : locks).map((each) => (
          <KeyIcon key={each} lock={each} />
        ))}
      </strong>
    </div>
  );
}
