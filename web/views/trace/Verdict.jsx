// What was found, or what is needed next, in words.

import { problemText, t } from "../../locales/index.js";
import { Button } from "../../ui/controls.jsx";
import { Progress } from "../../ui/jobs.jsx";
import { saving } from "./solvedPicture.js";
import { tool, visitDoubt } from "./tools.js";
import { found, traceAgain, tracing } from "./tracing.js";
import { opening, settings } from "./work.js";

/** @import {Pixel, Traced} from "../../engine/protocol.js" */

/** Refusals that a second try would only repeat. */
const FINAL = ["no_maze_seen", "bad_crop", "off_picture"];

/** Which ninth of the maze a place is in. @param {Traced} maze @param {Pixel} place */
function whereIn({ rim }, place) {
  const [across, down] = place.map((at, axis) => {
    const edge = rim.map((corner) => corner[axis]);
    const share = (at - Math.min(...edge)) / (Math.max(...edge) - Math.min(...edge));
    return Number(share > 1 / 3) + Number(share > 2 / 3);
  });
  return t(`trace.ninth.${3 * down + across}`);
}

/** @param {Traced} maze */
function sentenceFor({ start, goal, route, doubts, mayBeNoMaze }) {
  if (mayBeNoMaze) return t("trace.mayBeNoMaze");
  if (!start) return t(goal ? "trace.askStart" : "trace.askEnds");
  if (!goal) return t("trace.askGoal");
  if (route.length === 0) return t("trace.noRoute");
  if (doubts.length > 1) return t("trace.doubts", { count: doubts.length });
  if (doubts.length === 1) return t("trace.doubt");
  if (!settings.value.start) return t("trace.guessed");
  return t(settings.value.goal ? "trace.solved" : "trace.guessedGoal");
}

export function Verdict() {
  const [{ problem, isWorking } = {}, maze] = [tracing.latest.value ?? undefined, found.value];
  const isTrouble = problem || (maze?.start && maze.goal && (!maze.route[0] || maze.doubts[0]));
  return (
    <div class={`finding ${isTrouble ? "failure" : ""}`}>
      <p role="status">
        {maze ? sentenceFor(maze) : !problem && t(isWorking ? "trace.working" : "trace.stopped")}
      </p>
      {problem && <p role="alert">{problemText(problem)}</p>}
    </div>
  );
}

/** Beneath the verdict: Cancel, Retry, the doubtful gaps, or how to use the tool. */
export function NextStep() {
  const [state, maze] = [tracing.latest.value, found.value];
  if (opening.isWorking) return <Progress job={opening} />;
  if (saving.isWorking) return <Progress job={saving} />;
  if (tracing.isWorking) return <Progress job={tracing} />;
  if (!maze && !FINAL.includes(state?.problem?.code ?? ""))
    return <Button onClick={traceAgain}>{t("retry")}</Button>;
  if (!maze && tool.value !== "crop") return null;
  if (!maze?.doubts.length) return <p class="hint">{t(`trace.how.${tool.value}`)}</p>;
  return (
    <div class="row gaps">
      {maze.doubts.map((place, index) => (
        <Button key={String(place)} onClick={() => visitDoubt(index)}>
          {t("trace.gap", { number: index + 1, where: whereIn(maze, place) })}
        </Button>
      ))}
    </div>
  );
}
