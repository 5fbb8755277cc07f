import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Stage } from "../../canvas/Stage.jsx";
import { t } from "../../locales/index.js";
import { searchKeys } from "../../state/keys.js";
import { newMaze } from "../../state/opening.js";
import { change, isEditing, isWorking, revert, run } from "../../state/session.js";
import { IconButton, Segments, tiedTo } from "../../ui/controls.jsx";
import { Layout } from "../../ui/Layout.jsx";
import { timelineKeys, useShortcuts } from "../../ui/shortcuts.js";
import { Timeline } from "../../ui/Timeline.jsx";
import { useJob } from "../../ui/useJob.js";
import { worded } from "../maze/choices.js";
import { MazeControls } from "../maze/MazeControls.jsx";
import { Outcome } from "../maze/Outcome.jsx";
import { Code } from "./Code.jsx";
import { Legend } from "./Legend.jsx";
import { Numbers } from "./Numbers.jsx";
import { seekNotable } from "./notable.js";
import { carvingLength, followRun, heat, player } from "./playback.js";
import { attachPointer } from "./pointer.js";
import { Route } from "./Route.jsx";
import { SolverControls, solveWith } from "./SolverControls.jsx";
import { exploreScene } from "./scene.js";

const SHORTCUTS = {
  ...timelineKeys(player),
  a: () => solveWith("dfs"),
  b: () => solveWith("bfs"),
  c: () => solveWith("recursive"),
  d: () => player.seek(carvingLength.value),
  e: newMaze,
  n: seekNotable,
  f() {
    if (isWorking.value) revert();
    player.seek(Number.POSITIVE_INFINITY);
  },
};

function startEditing() {
  change({ step: undefined, heat: undefined }, { isNewEntry: false });
  isEditing.value = true;
}

function useHeat() {
  const { keys, maze } = run.value ?? {};
  const answer = useJob(
    "heat",
    keys?.heat && maze ? { keys: { ...searchKeys(keys), heat: keys.heat } } : null,
  );
  useEffect(() => {
    heat.value = answer;
  }, [answer]);
}

function ExploreTimeline() {
  return (
    <Timeline player={player} split={carvingLength.value}>
      <IconButton icon="notable" label={t("toNotable")} onClick={seekNotable} />
    </Timeline>
  );
}

const tab = signal("code");

/** @type {Record<string, import("preact").FunctionComponent>} */
const TABS = { code: Code, numbers: Numbers, route: Route };

function Details() {
  const Tab = TABS[tab.value];
  return (
    <>
      <Segments
        label={t("details")}
        hidesLabel
        choices={worded("tab", Object.keys(TABS))}
        {...tiedTo(tab)}
      />
      <Tab />
    </>
  );
}

export function Explore() {
  useShortcuts(SHORTCUTS);
  useEffect(followRun, []);
  useHeat();
  const controls = (
    <>
      <MazeControls />
      <SolverControls />
    </>
  );
  return (
    <Layout controls={controls} details={<Details />} footer={<ExploreTimeline />}>
      <Outcome />
      <Stage scene={exploreScene} label={t("canvas")} attach={attachPointer}>
        <IconButton
          kind="edit-button"
          icon="edit"
          showsLabel
          label={t("edit")}
          disabled={!run.value?.maze}
          onClick={startEditing}
        />
      </Stage>
      <Legend />
    </Layout>
  );
}
