import { effect } from "@preact/signals";
import { render } from "preact";
import { engine } from "./engine/engine.js";
import { t } from "./locales/index.js";
import { storeForOffline } from "./offline/releases.js";
import { App } from "./shell/App.jsx";
import { acceptDropsAndPastes } from "./shell/incoming.js";
import { onNavigation } from "./state/address.js";
import { openLink } from "./state/opening.js";
import { run } from "./state/session.js";

engine.start();

// Other people's scripts read these attributes.
effect(() => {
  const { dataset } = document.body;
  dataset.engine = engine.state.value;
  if (run.value?.maze) dataset.maze = run.value.maze.fingerprint;
  else delete dataset.maze;
});
effect(() => {
  document.title = t("title");
});

// The rest of the site is fetched once Python has what it needs and the page has time to spare.
const whenIdle = window.requestIdleCallback ?? setTimeout;
const stopWaiting = effect(() => {
  if (engine.state.value !== "ready") return;
  whenIdle(storeForOffline);
  stopWaiting();
});

acceptDropsAndPastes();
onNavigation((link, isOurs) => openLink(link, { maySkipAsking: isOurs }));
openLink(location.hash);
render(<App />, /** @type {HTMLElement} */ (document.getElementById("app")));
