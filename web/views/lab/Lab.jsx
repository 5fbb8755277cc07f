import { useEffect } from "preact/hooks";
import { Stage } from "../../canvas/Stage.jsx";
import { Refusal } from "../../engine/engine.js";
import { t } from "../../locales/index.js";
import { openLink } from "../../state/address.js";
import { Job } from "../../state/job.js";
import { Button, FileButton, Select, tiedTo } from "../../ui/controls.jsx";
import { download } from "../../ui/download.js";
import { Layout } from "../../ui/Layout.jsx";
import { Swatches } from "../../ui/Swatches.jsx";
import { timelineKeys, useGuide } from "../../ui/shortcuts.js";
import { Timeline } from "../../ui/Timeline.jsx";
import { worded } from "../maze/choices.js";
import { MazeControls } from "../maze/MazeControls.jsx";
import { NOT_CARVING } from "../maze/racers.js";
import { draftOf, exercise, replaceDraft, replacedDraftOf, STARTERS, unkept } from "./drafts.js";
import { Editor } from "./Editor.jsx";
import { Report } from "./Report.jsx";
import { followOutcome, labScene, player } from "./replay.js";
import { checkCode, joinRace, judging, runCode, stop, verdict, warmUp } from "./runner.js";

const LONGEST_FILE = 500_000;
const GUIDE = {
  rules: ["help.lab", "help.labDrafts", "help.labEditor"],
  shortcuts: [
    { keys: ["Ctrl+Enter"], about: "key.runCode", run: runCode },
    { keys: ["f"], about: "key.stopCode", run: () => stop() },
    ...timelineKeys(player),
  ],
};

/** A file goes to the exercise that it was opened in. @type {Job<{name: string, file: File}, void>} */
const opening = new Job(async ({ name, file }, { ask }) => {
  if (file.size > LONGEST_FILE)
    throw new Refusal({ code: "lab.fileBig", values: { limit: LONGEST_FILE } });
  const data = new Uint8Array(await file.arrayBuffer());
  const { text } = await ask("decode", {}, { data, needs: ["charset_normalizer"] });
  replaceDraft(name, text.replace(/\r\n?/g, "\n"));
});

const isCarving = () => exercise.value === "generator";

function Workbench() {
  const isBusy = judging.isWorking;
  const names = unkept.value.map((name) => t(`exercise.${name}`)).join("; ");
  return (
    <>
      <div class="row wraps">
        <Button kind="primary" disabled={isBusy} onClick={runCode}>
          {t("lab.run")}
        </Button>
        <Button disabled={isBusy} onClick={checkCode}>
          {t("lab.check")}
        </Button>
        <Button disabled={!isBusy} onClick={() => stop()}>
          {t("lab.stop")}
        </Button>
        {!isCarving() && (
          <Button kind="quiet" disabled={isBusy} onClick={() => joinRace(exercise.value)}>
            {t("lab.race")}
          </Button>
        )}
      </div>
      {names && (
        <p class="failure" role="alert">
          {t("lab.notKept", { names })}
        </p>
      )}
      <p class="task-again">{t(`task.${exercise.value}`)}</p>
      <Editor />
      <Report />
    </>
  );
}

function Exercises() {
  const name = exercise.value;
  const earlier = replacedDraftOf(name);
  return (
    <>
      <h2>{t("view.lab")}</h2>
      <Select
        label={t("exercise")}
        choices={worded("exercise", Object.keys(STARTERS))}
        {...tiedTo(exercise)}
      />
      <p>{t(`task.${name}`)}</p>
      <p class="hint api">{t(isCarving() ? "api.grid" : "api.maze")}</p>
      <div class="row wraps">
        <Button onClick={() => download(`my_${name}.py`, draftOf(name))}>{t("lab.save")}</Button>
        <FileButton
          label={t("lab.open")}
          accept=".py,text/*"
          onFile={(file) => opening.start({ name, file })}
        />
        <Button
          disabled={draftOf(name) === STARTERS[name]}
          onClick={() => replaceDraft(name, STARTERS[name])}
        >
          {t("lab.reset")}
        </Button>
        {earlier && earlier !== draftOf(name) && (
          <Button onClick={() => replaceDraft(name, earlier)}>{t("lab.restore")}</Button>
        )}
      </div>
    </>
  );
}

function LabTimeline() {
  return (
    <fieldset class="replay" disabled={!verdict.value?.events}>
      <Timeline player={player} />
    </fieldset>
  );
}

/** After Check, the canvas may show a maze that is not the one in the controls. */
function TestMaze() {
  const link = verdict.value?.link;
  if (!link) return null;
  return (
    <div class="caption">
      <p>{t("lab.testMaze")}</p>
      <Button onClick={() => openLink(`${link}&view=lab`)}>{t("lab.useMaze")}</Button>
    </div>
  );
}

function Legend() {
  if (isCarving()) return <Swatches kinds={["head", "uncarved", "wrong"]} />;
  return (
    <Swatches
      kinds={["frontier", "visited", "path", "wrong"]}
      labels={{ frontier: t("lab.returned"), visited: t("lab.asked") }}
    />
  );
}

export default function Lab() {
  useGuide(GUIDE);
  useEffect(warmUp, []);
  useEffect(followOutcome, []);
  const controls = (
    <>
      <Exercises />
      <MazeControls omits={isCarving() ? NOT_CARVING : []} />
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
      <Stage scene={labScene} label={t("canvas")} bar={<TestMaze />} />
      <Legend />
    </Layout>
  );
}
