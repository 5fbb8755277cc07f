import { effect } from "@preact/signals";
import { render } from "preact";
import { isEmbedded } from "../base/embedding.js";
import { openStore } from "../documents/store.js";
import { engine } from "../engine/engine.js";
import { t } from "../locales/index.js";
import { storeForOffline } from "../offline/releases.js";
import { followAddress, isOnLanding, view } from "../state/address.js";
import { followFirstLink, paintedPreview, preview } from "../state/firstLink.js";
import { busyJobs } from "../state/job.js";
import { run } from "../state/run.js";
import { namesOfOldWork } from "../state/storage.js";
import { acceptDropsAndPastes } from "../ui/dropAndPaste.js";
import { releaseFocusAfterPointer } from "../ui/focus.js";
import { App, EmbeddedApp } from "./App.jsx";

const FIRST_FRAMES_MS = 200;

/** The rest of the site is fetched once Python has started and has nothing to do. */
function storeWhenIdle() {
  const stopWaiting = effect(() => {
    if (engine.state.value !== "ready" || !run.value || busyJobs.value > 0) return;
    (window.requestIdleCallback ?? setTimeout)(storeForOffline);
    stopWaiting();
  });
}

/** If its code does not arrive, the old keys wait for the next visit. */
async function migrateOldWork() {
  const old = namesOfOldWork();
  if (old.length === 0) return;
  const migration = await import("../views/work/migration.js").catch(() => null);
  await migration?.migrate(old);
}

export function start() {
  openStore(migrateOldWork);
  // The opening maze or a preview needs no Python, and gets a start on the worker for the CPU and the line.
  if (window.headStart) engine.start(window.headStart);
  else setTimeout(() => engine.start(), FIRST_FRAMES_MS);

  // Other people's scripts read these attributes.
  effect(() => {
    const { dataset } = document.body;
    dataset.engine = engine.state.value;
    const fingerprint = run.value?.maze?.fingerprint ?? (preview.value && paintedPreview.value);
    if (fingerprint) dataset.maze = fingerprint;
    else delete dataset.maze;
  });
  effect(() => {
    document.body.toggleAttribute("data-busy", busyJobs.value > 0);
  });
  effect(() => {
    document.title = isOnLanding.value
      ? t("door.title")
      : `${t(`view.${view.value}`)} · ${t("title")}`;
  });

  if (!isEmbedded) {
    storeWhenIdle();
    acceptDropsAndPastes();
  }
  releaseFocusAfterPointer();
  followAddress();
  followFirstLink();
  render(
    isEmbedded ? <EmbeddedApp /> : <App />,
    /** @type {HTMLElement} */ (document.getElementById("app")),
  );
}
