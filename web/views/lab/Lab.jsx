import { useEffect } from "preact/hooks";
import { Stage } from "../../canvas/Stage.jsx";
import { engine } from "../../engine/engine.js";
import { addTexts, t, word } from "../../locales/index.js";
import texts from "../../locales/lab.json";
import { complain, say } from "../../state/notices.js";
import { run } from "../../state/run.js";
import { Button, FileButton, Select } from "../../ui/controls.jsx";
import { download } from "../../ui/download.js";
import { Layout } from "../../ui/Layout.jsx";
import { Swatches } from "../../ui/Swatches.jsx";
import { timelineKeys, useGuide } from "../../ui/shortcuts.js";
import { Timeline } from "../../ui/Timeline.jsx";
import { worded } from "../maze/choices.js";
import { MazeControls } from "../maze/MazeControls.jsx";
import { draft, exercise, isKept, STARTERS, setDraft } from "./drafts.js";
import { Editor } from "./Editor.jsx";
import { followOutcome, labScene, player } from "./replay.js";
import {
  checkCode,
  isRunning,
  joinRace,
  labEngine,
  outcome,
  runCode,
  stop,
  warmUp,
} from "./runner.js";

addTexts(texts);

const LONGEST_FILE = 500_000;
const GUIDE = {
  rules: [],
  shortcuts: [
    ...timelineKeys(player),
    { keys: ["f"], about: "lab.stop", run: () => isRunning.value && stop() },
  ],
};

function forgetOutcome() {
  outcome.value = null;
}

/** @param {string} text */
function replaceDraft(text) {
  setDraft(text.replace(/\r\n?/g, "\n"));
  say("lab.replaced");
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > LONGEST_FILE) return say("lab.fileBig", { limit: LONGEST_FILE });
  const data = new Uint8Array(await file.arrayBuffer());
  engine.run("decode", {}, { data, needs: ["charset_normalizer"] }).then(
    ({ text }) => replaceDraft(text),
    ({ problem }) => complain(problem),
  );
}

/** @param {any} answer */
function verdictOf({ kind, shortest, cheapest, perfect, path, isCheck }) {
  if (kind === "generate") return perfect ? "perfect" : "connected";
  if (!isCheck && path.length === 0) return "noRoute";
  if (shortest) return cheapest ? "best" : "shortest";
  return cheapest ? "cheapest" : "valid";
}

function Report() {
  const failure = labEngine.failure.value;
  const answer = outcome.value;
  if (failure) {
    return (
      <div class="report" role="alert">
        {word(failure)} <Button onClick={() => labEngine.retry()}>{t("retry")}</Button>
      </div>
    );
  }
  if (isRunning.value)
    return (
      <p class="report">{t(labEngine.state.value === "ready" ? "lab.running" : "starting")}</p>
    );
  if (!answer) return <p class="report hint">{t(isKept.value ? "lab.hint" : "lab.notKept")}</p>;
  const { valid, problem, output, isCheck, mazes, events } = answer;
  return (
    <div class="report">
      {valid && (
        <p class="verdict" role="status">
          {isCheck && t("lab.checked", { count: mazes })}
          {t(`verdict.${verdictOf(answer)}`)}
        </p>
      )}
      {problem && (
        <p class={valid ? "" : "failure"} role={valid ? undefined : "alert"}>
          {word(problem)} {isCheck && events && t("lab.smallest")}
        </p>
      )}
      {output && <pre tabIndex={0}>{output}</pre>}
    </div>
  );
}

function Workbench() {
  const isBusy = isRunning.value || !run.value?.maze;
  return (
    <>
      <div class="row wraps">
        <Button kind="primary" disabled={isBusy} onClick={runCode}>
          {t("lab.run")}
        </Button>
        <Button disabled={isBusy} onClick={checkCode}>
          {t("lab.check")}
        </Button>
        <Button disabled={!isRunning.value} onClick={() => stop()}>
          {t("lab.stop")}
        </Button>
        <Button kind="quiet" disabled={isBusy || exercise.value === "generator"} onClick={joinRace}>
          {t("lab.race")}
        </Button>
      </div>
      <Editor />
      <Report />
    </>
  );
}

function Exercises() {
  /** @param {string} name */
  const choose = (name) => {
    exercise.value = name;
    forgetOutcome();
  };
  return (
    <>
      <h2>{t("view.lab")}</h2>
      <Select
        label={t("exercise")}
        choices={worded("exercise", Object.keys(STARTERS))}
        value={exercise.value}
        onChange={choose}
      />
      <p>{t(`task.${exercise.value}`)}</p>
      <p class="hint api">{t(exercise.value === "generator" ? "api.grid" : "api.maze")}</p>
      <div class="row wraps">
        <Button onClick={() => download(`my_${exercise.value}.py`, draft.value)}>
          {t("lab.save")}
        </Button>
        <FileButton label={t("lab.open")} accept=".py,text/*" onFile={openFile} />
        <Button onClick={() => replaceDraft(STARTERS[exercise.value])}>{t("lab.reset")}</Button>
      </div>
    </>
  );
}

function LabTimeline() {
  return <Timeline player={player} />;
}

export default function Lab() {
  useGuide(GUIDE);
  useEffect(warmUp, []);
  useEffect(followOutcome, []);
  useEffect(forgetOutcome, [run.value?.maze]);
  const controls = (
    <>
      <Exercises />
      <MazeControls />
    </>
  );
  return (
    <Layout
      kind="lab"
      firstSheet="details"
      controls={controls}
      details={<Workbench />}
      detailsLabel={t("yourCode")}
      footer={<LabTimeline />}
    >
      <Stage scene={labScene} label={t("canvas")} />
      <Swatches
        kinds={["frontier", "visited", "path", "wrong"]}
        labels={{ frontier: t("lab.returned"), visited: t("lab.asked") }}
      />
    </Layout>
  );
}
