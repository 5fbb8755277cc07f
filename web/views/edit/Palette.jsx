// The editor's tools as icons, with the name of the chosen one and what it does.

import { useEffect } from "preact/hooks";
import { t } from "../../locales/index.js";
import { run } from "../../state/run.js";
import { setup } from "../../state/setup.js";
import { bindSignal, IconButton, Select } from "../../ui/controls.jsx";
import { cost, placesLocks, tool } from "./editor.js";
import { LockPicker } from "./Locks.jsx";

/** @typedef {import("../../ui/icons.jsx").IconName} ToolName */

/** Eight touch targets fill the narrowest phone. @type {ToolName[]} */
const TOOLS = ["wall", "erase", "terrain", "start", "goal", "add-start", "add-goal", "pan"];
const COSTS = ["1", "3", "5", "9"].map((value) => ({ value, label: value }));

/** @param {{name: ToolName, text?: string}} props `text` is shown beside the icon, as its name */
function Tool({ name, text }) {
  return (
    <IconButton
      icon={name}
      label={text ?? t(`tool.${name}`)}
      showsLabel={Boolean(text)}
      kind={text ? "" : "quiet"}
      pressed={text ? undefined : tool.value === name}
      onClick={() => bindSignal(tool).onChange(name)}
    />
  );
}

/** The next maze may have no locks. */
function leaveLockTools() {
  if (placesLocks()) tool.value = "wall";
}

export function Palette() {
  useEffect(() => leaveLockTools, []);
  const hasLocks = placesLocks() || Boolean(setup.value?.counts?.locks);
  const isTerrain = tool.value === "terrain";
  const about = tool.value === "erase" && run.value?.geometry.isWoven ? "erase-weave" : tool.value;
  return (
    <div class="palette bar wraps centred band">
      <fieldset class="bar" aria-label={t("editTools")}>
        {TOOLS.map((name) => (
          <Tool key={name} name={name} />
        ))}
      </fieldset>
      <p class="hint" aria-live="polite">
        <strong>{t(`tool.${tool.value}`)}</strong> {t(`toolHint.${about}`)}
      </p>
      {/* It keeps its width, so that choosing a tool never moves the maze. */}
      <div class={hasLocks ? "extras bar spread with-locks" : "extras bar spread"}>
        {(hasLocks || !isTerrain) && (
          <Tool name="door" text={hasLocks ? undefined : t("addLock")} />
        )}
        {hasLocks && <Tool name="key" />}
        {hasLocks && !isTerrain && <LockPicker />}
        {isTerrain && <Select label={t("cost")} choices={COSTS} {...bindSignal(cost)} />}
      </div>
    </div>
  );
}
