import { computed } from "@preact/signals";
import { useCallback, useEffect } from "preact/hooks";
import { Stage } from "../../canvas/Stage.jsx";
import { addTexts, number, t, word } from "../../locales/index.js";
import texts from "../../locales/race.json";
import { generatorOf } from "../../state/keys.js";
import { run } from "../../state/run.js";
import { change, controlKeys, newMaze } from "../../state/setup.js";
import { Button, IconButton, Segments, Select } from "../../ui/controls.jsx";
import { Layout } from "../../ui/Layout.jsx";
import { Swatches } from "../../ui/Swatches.jsx";
import { timelineKeys, useGuide } from "../../ui/shortcuts.js";
import { Timeline } from "../../ui/Timeline.jsx";
import { entrant } from "../lab/entrant.js";
import { generatorChoices, solverChoices, worded } from "../maze/choices.js";
import { MazeControls } from "../maze/MazeControls.jsx";
import { NOT_CARVING, racersOf, racesGenerators, USUAL } from "../maze/racers.js";
import { Experiment } from "./Experiment.jsx";
import { followRace, laneScene, lanes, player, yourRun } from "./lanes.js";

addTexts(texts);

const MOST_LANES = 4;
const GUIDE = {
  rules: ["help.race", "help.experiment"],
  shortcuts: [
    { keys: ["d"], about: "toStart", run: () => player.seek(0) },
    { keys: ["e"], about: "key.e", run: newMaze },
    { keys: ["f"], about: "toEnd", run: () => player.seek(Number.POSITIVE_INFINITY) },
    ...timelineKeys(player),
  ],
};

/** @param {string[]} ids */
const enter = (ids) => change({ race: ids.join(",") });

function Racers() {
  const ids = racersOf(controlKeys.value);
  const kind = racesGenerators(controlKeys.value) ? "generators" : "solvers";
  const choices = kind === "generators" ? generatorChoices() : solverChoices();
  const spare =
    choices.find((choice) => !choice.whyNot && !ids.includes(choice.value))?.value ?? ids[0];
  return (
    <>
      <h2>{t("view.race")}</h2>
      <Segments
        label={t("view.race")}
        hidesLabel
        choices={worded("race", Object.keys(USUAL))}
        value={kind}
        onChange={(value) =>
          value !== kind && change({ race: value === "solvers" ? undefined : USUAL.generators })
        }
      />
      {ids.map((id, index) => (
        <div class="racer" key={index}>
          <Select
            label={t("lane", { count: index + 1 })}
            choices={choices}
            value={id}
            onChange={(value) => enter(ids.with(index, value))}
          />
          {ids.length > 2 && (
            <IconButton
              icon="close"
              label={t("removeLane")}
              onClick={() => enter(ids.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      {ids.length < MOST_LANES && (
        <Button onClick={() => enter([...ids, spare])}>{t("addLane")}</Button>
      )}
      {kind === "solvers" && entrant.value && (
        <Button onClick={withdraw}>{t("removeYours")}</Button>
      )}
    </>
  );
}

function withdraw() {
  entrant.value = null;
}

/** The student's code runs only when they ask, so a lane that is out of date says so. */
function MissingLane() {
  if (!entrant.value || yourRun.value || isGeneratorRace.value) return null;
  const { exercise } = entrant.value;
  const runAgain = () => import("../lab/runner.js").then(({ joinRace }) => joinRace(exercise));
  return (
    <div class="caption">
      <p role="status">{t("yoursIsOut")}</p>
      <Button kind="primary" onClick={runAgain}>
        {t("runYours")}
      </Button>
    </div>
  );
}

const isGeneratorRace = computed(() => racesGenerators(run.value?.keys));

/** @param {{lane: import("./lanes.js").Lane}} props */
function LaneProgress({ lane: { length, result } }) {
  if (player.shown < length) return t("laneStep", { count: player.shown });
  return result?.reason ? t(`failure.${result.reason}`) : t("laneDone", { count: length });
}

/** @param {{lane: import("./lanes.js").Lane}} props */
function LaneView({ lane }) {
  const scene = useCallback(() => laneScene(lane), [lane]);
  const name = t(`name.${lane.id}`);
  return (
    <figure>
      <figcaption>
        <strong>{name}</strong>{" "}
        <span class="hint">{lane.result && <LaneProgress lane={lane} />}</span>
      </figcaption>
      {lane.problem ? (
        <p role="alert" class="failure">
          {word(lane.problem)}
        </p>
      ) : (
        <Stage scene={scene} label={name} hasZoomButtons={false} />
      )}
    </figure>
  );
}

function Results() {
  const finished = lanes.value.flatMap(({ id, result }) => (result ? [{ id, ...result }] : []));
  if (finished.length === 0) return null;
  /** @param {string} label @param {(result: typeof finished[number]) => string} cellOf */
  const row = (label, cellOf) => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {finished.map((result, index) => (
        <td key={index}>{cellOf(result)}</td>
      ))}
    </tr>
  );
  return (
    <div class="scrolls">
      <table class="results">
        <thead>
          {
            <tr>
              <td />
              {finished.map(({ id }, index) => (
                <th key={index} scope="col">
                  {t(`name.${id}`)}
                </th>
              ))}
            </tr>
          }
        </thead>
        <tbody>
          {Object.keys(finished[0].figures).map((name) =>
            row(t(`measure.${name}`), ({ figures }) =>
              typeof figures[name] === "number" ? number(figures[name]) : "–",
            ),
          )}
          {!isGeneratorRace.value &&
            row(t("isBest"), ({ isBest }) => (isBest === null ? "–" : t(isBest ? "yes" : "no")))}
        </tbody>
      </table>
    </div>
  );
}

/** Where there is just one route, most solvers visit nearly the same cells. */
function OpenGround() {
  const keys = run.value?.keys ?? {};
  const hasOneRoute =
    generatorOf(keys).perfect && !Number(keys.braid ?? 0) && !keys.maze && !keys.edits;
  if (isGeneratorRace.value || !hasOneRoute) return null;
  return (
    <>
      <p class="hint">{t("oneRoute")}</p>
      <Button onClick={() => change({ gen: "scatter", density: "20" })}>{t("openGround")}</Button>
    </>
  );
}

function RaceTimeline() {
  return <Timeline player={player} />;
}

export default function Race() {
  useGuide(GUIDE);
  useEffect(followRace, []);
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
      <OpenGround />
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
      <div class="lanes" data-count={lanes.value.length}>
        {lanes.value.map((lane, index) => (
          <LaneView key={index} lane={lane} />
        ))}
      </div>
      <Swatches
        kinds={
          isGeneratorRace.value
            ? ["head", "pending", "uncarved"]
            : ["frontier", "visited", "deadEnd", "path"]
        }
      />
    </Layout>
  );
}
