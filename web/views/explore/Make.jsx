// The parts that only Make has.

import { signal } from "@preact/signals";
import { t, worded } from "../../locales/index.js";
import { goTo, pausedStep } from "../../state/address.js";
import { run } from "../../state/run.js";
import { newMaze, setEditing } from "../../state/setup.js";
import { bindSignal, IconButton, Segments } from "../../ui/controls.jsx";
import { ExportButton, headerHasRoom } from "../../ui/ExportButton.jsx";
import { hasSheets, openSheet } from "../../ui/Layout.jsx";
import { clearMarks, hideHeat } from "./actions.jsx";
import { Numbers } from "./Numbers.jsx";
import { player } from "./playback.js";
import { Route } from "./Route.jsx";

function startEditing() {
  hideHeat();
  player.seek(Number.POSITIVE_INFINITY);
  setEditing(true);
}

export function MakeActions() {
  return (
    <div class="maze-actions row wraps centred">
      <IconButton
        icon="edit"
        kind=""
        showsLabel
        label={t("edit")}
        disabled={!run.value?.maze}
        onClick={startEditing}
      />
      <IconButton
        icon="close"
        kind=""
        showsLabel
        label={t("action.d")}
        disabled={!run.value}
        onClick={clearMarks}
      />
      <IconButton icon="shuffle" kind="" showsLabel label={t("action.e")} onClick={newMaze} />
      {!headerHasRoom.value && <ExportButton kind="" />}
    </div>
  );
}

function showCode() {
  goTo("learn");
  openSheet("details");
}

/** From a paused step to its line of code. */
export function ToCode() {
  if (pausedStep.value === undefined) return null;
  return <IconButton icon="lab" showsLabel label={t("seeCode")} onClick={showCode} />;
}

const tab = signal("numbers");

/** @type {Record<string, import("preact").FunctionComponent>} */
const TABS = { numbers: Numbers, route: Route };

function showPairs() {
  tab.value = "numbers";
  openSheet("details");
  const block = hasSheets.value ? "start" : "nearest"; // a sheet shows only a few rows
  requestAnimationFrame(() => document.getElementById("pairs")?.scrollIntoView({ block }));
}

/** From the counts of one route to the table of every entrance and exit. */
export function ToPairs() {
  if (!run.value?.maze?.endNames) return null;
  return <IconButton icon="table" showsLabel label={t("allRoutes")} onClick={showPairs} />;
}

export function MakeDetails() {
  const Tab = TABS[tab.value];
  return (
    <>
      <Segments
        label={t("details")}
        hidesLabel
        choices={worded("tab", Object.keys(TABS))}
        {...bindSignal(tab)}
      />
      <Tab />
    </>
  );
}
