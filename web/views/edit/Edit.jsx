// The Explore view's editor. The route and the unreachable parts follow every stroke.

import { useEffect } from "preact/hooks";
import { Stage } from "../../canvas/Stage.jsx";
import texts from "../../locales/edit.json";
import { addTexts, t } from "../../locales/index.js";
import { isLinkLong } from "../../state/address.js";
import { NO_HISTORY } from "../../state/history.js";
import { placeOf, run } from "../../state/run.js";
import { confirmedSetup, redo, setEditing, setup, undo } from "../../state/setup.js";
import { Button, IconButton } from "../../ui/controls.jsx";
import { Layout } from "../../ui/Layout.jsx";
import { gridLegend, Swatches } from "../../ui/Swatches.jsx";
import { saveMazeFile } from "../../ui/saveMazeFile.js";
import { useGuide } from "../../ui/shortcuts.js";
import { MazeControls } from "../maze/MazeControls.jsx";
import { clearWalls } from "./editor.js";
import { EditOutcome } from "./Locks.jsx";
import { Palette } from "./Palette.jsx";
import { attachPen, cursor } from "./pen.js";
import { editScene, followEdits } from "./scene.js";
import "../../styles/edit.css";

addTexts(texts);

const GUIDE = {
  rules: ["help.edit", "help.editEnds", "help.editLocks", "help.editStairs"],
  shortcuts: [
    { keys: ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"], about: "key.cursor" },
    { keys: ["PageUp", "PageDown"], about: "key.floor" },
    { keys: ["r"], about: "key.side" },
    { keys: ["Enter"], about: "key.useTool" },
    { keys: ["Ctrl+z"], about: "undo", run: undo },
    { keys: ["Ctrl+y", "Ctrl+Shift+z"], about: "redo", run: redo },
    { keys: ["f"], about: "done", run: finish },
  ],
};

function finish() {
  setEditing(false);
}

function Actions() {
  const { past, future } = setup.value?.history ?? NO_HISTORY;
  return (
    <div class="row edit-actions centred">
      <IconButton
        kind=""
        icon="undo"
        label={t("undo")}
        disabled={past.length === 0 && confirmedSetup.value !== null}
        onClick={undo}
      />
      <IconButton
        kind=""
        icon="redo"
        label={t("redo")}
        disabled={future.length === 0}
        onClick={redo}
      />
      <Button onClick={clearWalls}>{t("blankGrid")}</Button>
      <Button kind="primary" onClick={finish}>
        {t("done")}
      </Button>
    </div>
  );
}

export default function Edit() {
  useGuide(GUIDE);
  useEffect(followEdits, []);
  return (
    <Layout kind="editing" hidesTabs controls={<MazeControls />} footer={<Actions />}>
      {isLinkLong.value && (
        <p class="outcome">
          {t("linkLong")} <Button onClick={saveMazeFile}>{t("saveFile")}</Button>
        </p>
      )}
      <Stage
        scene={editScene}
        label={t("edit.canvas")}
        attach={attachPen}
        bar={<EditOutcome />}
        takesKeys
      />
      <Swatches
        kinds={["path", "terrain", "uncarved", ...gridLegend(run.value?.geometry)]}
        labels={{ uncarved: t("legend.unreachable") }}
      />
      {run.value?.geometry.isWoven && <p class="hint stage-hint">{t("edit.bridges")}</p>}
      <Palette />
      <p class="unseen" aria-live="polite">
        {cursor.value && run.value && placeOf(run.value.geometry, cursor.value.cell)}
      </p>
    </Layout>
  );
}
