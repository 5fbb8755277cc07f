import { effect } from "@preact/signals";
import { render } from "preact";
import { engine } from "./engine/engine.js";
import { t } from "./locales/index.js";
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

acceptDropsAndPastes();
onNavigation((link, isOurs) => openLink(link, { maySkipAsking: isOurs }));
openLink(location.hash);
render(<App />, /** @type {HTMLElement} */ (document.getElementById("app")));
