import { computed } from "@preact/signals";
import { useCallback, useEffect } from "preact/hooks";
import { AwaitedLink } from "../../canvas/AwaitedLink.jsx";
import { Stage } from "../../canvas/Stage.jsx";
import { addTexts, number, t } from "../../locales/index.js";
import texts from "../../locales/race.json";
import { generatorOf } from "../../state/keys.js";
import { run } from "../../state/run.js";
import { change, controlKeys, newMaze } from "../../state/setup.js";
import { Button } from "../../ui/controls.jsx";
import { KeysHeld } from "../../ui/KeyIcon.jsx";
import { Layout } from "../../ui/Layout.jsx";
import { Failure } from "../../ui/problems.jsx";
import { gridLegend, Swatches, searchLegend } from "../../ui/Swatches.jsx";
import { timelineKeys, useGuide } from "../../ui/shortcuts.js";
import { Timeline } from "../../ui/Timeline.jsx";
import { studentRacer } from "../lab/studentRacer.js";
import { MazeControls } from "../maze/MazeControls.jsx";
import { NOT_CARVING, racesGenerators } from "../maze/racers.js";
import { Experiment } from "./Experiment.jsx";
import { boardOf, followRace, laneScene, lanes, player, yourRun } from "./lanes.js";
import { Racers } from "./Racers.jsx";
import { Results } from "./Results.jsx";
import { laneName, racerIn, solverNamed } from "./racer.js";
import "../../styles/race.css";

addTexts(texts);

const GUIDE = {
  rules: ["help.race", "help.experiment"],
  shortcuts: [
    { keys: ["d"], about: "toStart", run: () => player.seek(0) },
    { keys: ["e"], about: "key.e", run: newMaze },
    { keys: ["f"], about: "toEnd", run: () => player.seek(Number.POSITIVE_INFINITY) },
    ...timelineKeys(player),
  ],
};

/** The student's code runs only when they ask, so a lane that is out of date says so. */
function MissingLane() {
  if (!studentRacer.value || yourRun.value || isGeneratorRace.value) return null;
  const { exercise } = studentRacer.value;
  const runAgain = () => import("../lab/runner.js").then(({ joinRace }) => joinRace(exercise));
  return (
    <div class="caption row centred">
      <p role="status">{t("yoursIsOut")}</p>
      <Button kind="primary" onClick={runAgain}>
        {t("runYours")}
      </Button>
    </div>
  );
}

const isGeneratorRace = computed(() => racesGenerators(run.value?.keys));

/** @param {{lane: import("./lanes.js").Lane}} props */
function LaneProgress({ lane }) {
  const { length, result } = lane;
  if (player.shown < length)
    return (
      <>
        {t("laneStep", { count: player.shown })}{" "}
        <KeysHeld held={boardOf(lane)?.copyToShow(player.isPlaying.value) ?? 0} />
      </>
    );
  return result?.reason ? t(`failure.${result.reason}`) : t("laneDone", { count: length });
}

/** Every lane keeps the line, so that the mazes stay alike in size. @param {{lane: import("./lanes.js").Lane}} props */
function Overestimate({ lane: { length, result } }) {
  const [cost, least] = [result?.figures.cost, result?.least];
  const isOver = player.shown >= length && typeof cost === "number" && typeof least === "number";
  return (
    <p class="hint caution">
      {result?.mayOverestimate &&
        (isOver
          ? t("overestimated", { cost: number(cost), least: number(least) })
          : t("overestimates"))}
    </p>
  );
}

/** @param {{lane: import("./lanes.js").Lane}} props */
function LaneView({ lane }) {
  const scene = useCallback(() => laneScene(lane), [lane]);
  const name = laneName(lane.id);
  return (
    <figure class="column">
      <figcaption class="one-line">
        <strong>{name}</strong>{" "}
        <span class="hint">{lane.result && <LaneProgress lane={lane} />}</span>
      </figcaption>
      {lanes.value.some(({ result }) => result?.mayOverestimate) && <Overestimate lane={lane} />}
      {lane.problem ? (
        <Failure problem={lane.problem} />
      ) : (
        <Stage scene={scene} label={name} hasZoomButtons={false} />
      )}
    </figure>
  );
}

/** Where there is just one route, most solvers visit nearly the same cells. */
function SuggestMeadow() {
  const keys = run.value?.keys ?? {};
  const hasOneRoute =
    generatorOf(keys).perfect && !Number(keys.braid ?? 0) && !keys.maze && !keys.edits;
  if (isGeneratorRace.value || !hasOneRoute) return null;
  return (
    <>
      <p class="hint">{t("oneRoute")}</p>
      <Button onClick={() => change({ gen: "meadow" })}>{t("openGround")}</Button>
    </>
  );
}

function RaceTimeline() {
  return <Timeline player={player} />;
}

export default function Race() {
  useGuide(GUIDE);
  useEffect(followRace, []);
  const keys = (!isGeneratorRace.value && run.value?.maze?.keys) || [];
  const hasDeadEnds = lanes.value.some(({ id }) => solverNamed(racerIn(id).id)?.marks_dead_ends);
  const marks = isGeneratorRace.value
    ? new Set(lanes.value.flatMap((lane) => lane.board?.carvingLegend ?? []))
    : searchLegend(hasDeadEnds, run.value?.maze);
  const { width = 1, height = 1 } = run.value?.geometry ?? {};
  const controls = (
    <>
      <Racers />
      <MazeControls omits={racesGenerators(controlKeys.value) ? NOT_CARVING : []} />
    </>
  );
  const details = (
    <>
      <h2>{t("results")}</h2>
      <Results />
      <SuggestMeadow />
      <p class="hint">{t(isGeneratorRace.value ? "counting.generators" : "counting.solvers")}</p>
      <Experiment />
    </>
  );
  return (
    <Layout
      controls={controls}
      details={details}
      detailsLabel={t("results")}
      footer={<RaceTimeline />}
    >
      <MissingLane />
      <div
        class="lanes"
        data-count={lanes.value.length}
        style={{ "--aspect": width / height, "--rows": Math.ceil(lanes.value.length / 2) }}
      >
        {lanes.value.map((lane, index) => (
          <LaneView key={index} lane={lane} />
        ))}
        {lanes.value.length === 0 && <AwaitedLink />}
      </div>
      <Swatches kinds={[...marks, ...gridLegend(run.value?.geometry)]} keys={keys} />
    </Layout>
  );
}
