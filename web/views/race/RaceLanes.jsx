// The lanes of a race with their legend, and its timeline.

import { useCallback } from "preact/hooks";
import { AwaitedLink } from "../../canvas/AwaitedLink.jsx";
import { Stage } from "../../canvas/Stage.jsx";
import { addTexts, number, t } from "../../locales/index.js";
import texts from "../../locales/race.json";
import { run } from "../../state/run.js";
import { KeysHeld } from "../../ui/KeyIcon.jsx";
import { Failure } from "../../ui/problems.jsx";
import { gridLegend, Swatches, searchLegend } from "../../ui/Swatches.jsx";
import { Timeline } from "../../ui/Timeline.jsx";
import { boardOf, cheaperThan, isGeneratorRace, laneScene, lanes, player } from "./lanes.js";
import { laneName, racerIn, solverNamed } from "./racer.js";
import "../../styles/race.css";

addTexts(texts);

/** @typedef {import("../../canvas/Canvas.jsx").CanvasProps["attach"]} Attach */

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

/** @param {{lane: import("./lanes.js").Lane, attach?: Attach}} props */
function LaneView({ lane, attach }) {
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
        <Stage scene={scene} label={name} attach={attach} hasZoomButtons={false} />
      )}
    </figure>
  );
}

/** @param {{attach?: Attach}} props */
export function Lanes({ attach }) {
  const keys = (!isGeneratorRace.value && run.value?.maze?.keys) || [];
  const hasDeadEnds = lanes.value.some(({ id }) => solverNamed(racerIn(id).id)?.marks_dead_ends);
  const marks = isGeneratorRace.value
    ? new Set(lanes.value.flatMap((lane) => lane.board?.carvingLegend ?? []))
    : searchLegend(hasDeadEnds, run.value?.maze);
  const cheaper = lanes.value.some(cheaperThan) ? ["cheaper"] : [];
  const { width = 1, height = 1 } = run.value?.geometry ?? {};
  return (
    <>
      <div
        class="lanes"
        data-count={lanes.value.length}
        style={{ "--aspect": width / height, "--rows": Math.ceil(lanes.value.length / 2) }}
      >
        {lanes.value.map((lane, index) => (
          <LaneView key={index} lane={lane} attach={attach} />
        ))}
        {lanes.value.length === 0 && <AwaitedLink />}
      </div>
      <Swatches kinds={[...marks, ...cheaper, ...gridLegend(run.value?.geometry)]} keys={keys} />
    </>
  );
}

export function RaceTimeline() {
  return <Timeline player={player} />;
}
