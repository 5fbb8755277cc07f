// The Explore view's editor. The route and the unreachable parts follow every stroke.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { spotlight } from "../../canvas/overlays.js";
import { Stage } from "../../canvas/Stage.jsx";
import texts from "../../locales/edit.json";
import { addTexts, t } from "../../locales/index.js";
import { MARK } from "../../replay/board.js";
import { isLinkLong } from "../../state/address.js";
import { searchKeys } from "../../state/keys.js";
import { placeOf, plainScene } from "../../state/run.js";
import { isEditing, run } from "../../state/session.js";
import { Button, IconButton, Select, tiedTo } from "../../ui/controls.jsx";
import { Layout } from "../../ui/Layout.jsx";
import { Swatches } from "../../ui/Swatches.jsx";
import { saveMazeFile } from "../../ui/saving.js";
import { useJob } from "../../ui/useJob.js";
import { MazeControls } from "../maze/MazeControls.jsx";
import { Outcome } from "../maze/Outcome.jsx";
import { clearWalls, cost, future, past, redo, tool, undo } from "./editor.js";
import { actsOnSides, attachPen, cursor } from "./pen.js";

addTexts(texts);

const TOOLS = ["wall", "erase", "terrain", "start", "goal", "add-start", "add-goal", "pan"];

/** The last answers stay until the next ones come, so that nothing flickers under the pen. */
const unreachable = signal(/** @type {Uint8Array | undefined} */ (undefined));
/** @type {{geometry?: object, path?: Int32Array}} */
let route = {};

/** @param {import("../../canvas/scene.js").Frame} frame @param {{cell: number, side: number}} at */
function paintCursor(frame, { cell, side }) {
  const { context, scale, left, top, palette } = frame;
  spotlight(frame, cell, palette.link);
  if (!actsOnSides()) return;
  const corners = new Float64Array(18);
  frame.scene.geometry.corners(cell, corners);
  context.beginPath();
  for (const corner of [side, side + 1])
    context.lineTo(corners[2 * corner] * scale + left, corners[2 * corner + 1] * scale + top);
  Object.assign(context, { strokeStyle: palette.colour("head"), lineWidth: 7 * frame.density });
  context.stroke();
}

/** @returns {import("../../canvas/scene.js").Scene | null} */
function editScene() {
  const [scene, at] = [plainScene(run.value), cursor.value];
  if (!scene) return null;
  const { geometry } = scene;
  if (run.value?.solution) route = { geometry, path: run.value.solution.path };
  const marks = unreachable.value?.length === geometry.size ? unreachable.value : undefined;
  tool.value; // the cursor's look depends on it
  return {
    ...scene,
    marks,
    path: route.geometry === geometry ? route.path : [],
    drawOver: (frame) => at && at.cell < geometry.size && paintCursor(frame, at),
  };
}

/** @param {KeyboardEvent} event */
function onUndoKey(event) {
  const key = event.key.toLowerCase();
  if (
    !(event.ctrlKey || event.metaKey) ||
    !"zy".includes(key) ||
    event.target instanceof HTMLInputElement
  )
    return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

function finish() {
  isEditing.value = false;
}

function Tools() {
  const costs = ["1", "3", "5", "9"].map((value) => ({ value, label: value }));
  return (
    <div class="tools">
      <div class="row wraps">
        {TOOLS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={tool.value === name}
            onClick={() => tiedTo(tool).onChange(name)}
          >
            {t(`tool.${name}`)}
          </button>
        ))}
      </div>
      <div class="row wraps">
        {tool.value === "terrain" && <Select label={t("cost")} choices={costs} {...tiedTo(cost)} />}
        <IconButton
          kind=""
          icon="undo"
          label={t("undo")}
          disabled={past.value.length === 0}
          onClick={undo}
        />
        <IconButton
          kind=""
          icon="redo"
          label={t("redo")}
          disabled={future.value.length === 0}
          onClick={redo}
        />
        <Button onClick={clearWalls}>{t("blankGrid")}</Button>
        <Button kind="primary" onClick={finish}>
          {t("done")}
        </Button>
      </div>
    </div>
  );
}

export default function Edit() {
  const reach = useJob("heat", run.value?.maze ? { keys: searchKeys(run.value.keys) } : null);
  useEffect(() => {
    if (reach)
      unreachable.value = Uint8Array.from(reach.moves, (moves) =>
        Number(moves) < 0 ? MARK.uncarved : MARK.none,
      );
  }, [reach]);
  useEffect(() => {
    addEventListener("keydown", onUndoKey);
    return () => removeEventListener("keydown", onUndoKey);
  }, []);
  return (
    <Layout controls={<MazeControls />} footer={<Tools />}>
      <Outcome />
      {isLinkLong.value && (
        <p class="outcome">
          {t("linkLong")} <Button onClick={saveMazeFile}>{t("saveFile")}</Button>
        </p>
      )}
      <Stage scene={editScene} label={t("edit.canvas")} attach={attachPen} takesKeys />
      <Swatches kinds={["path", "terrain", "uncarved"]} labels={{ uncarved: t("unreachable") }} />
      <p class="hint keys-hint">{t("edit.canvas")}</p>
      <p class="unseen" aria-live="polite">
        {cursor.value && run.value && placeOf(run.value.geometry, cursor.value.cell)}
      </p>
    </Layout>
  );
}
