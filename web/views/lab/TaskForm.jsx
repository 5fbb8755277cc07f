// Where a teacher writes a task, sees its warnings, and takes its link or its file.

import { useId } from "preact/hooks";
import { find, importDocument, remove } from "../../documents/store.js";
import { t, worded } from "../../locales/index.js";
import { hasLink, isLong, openLink, siteAddress } from "../../state/address.js";
import { offerUndo, showAlert, showToast } from "../../state/notices.js";
import { settledKeys, setup } from "../../state/setup.js";
import {
  Button,
  Check,
  Fieldset,
  IconButton,
  Input,
  Segments,
  Select,
} from "../../ui/controls.jsx";
import { copyText } from "../../ui/copying.jsx";
import { download } from "../../ui/download.js";
import { openSheet } from "../../ui/Layout.jsx";
import { Failure } from "../../ui/problems.jsx";
import { ClassButton } from "./ClassButton.jsx";
import { plainTitle, QUALITIES, REFERENCES } from "./documents.js";
import {
  closeForm,
  fieldsOf,
  fillIn,
  form,
  removeMaze,
  startTask,
  switchFunction,
} from "./form.js";
import { judging } from "./runner.js";
import { chosenForm, chosenTask } from "./selection.js";
import { MazeButton, textOf } from "./TaskDescription.jsx";
import { reviewing, task, titled } from "./tasks.js";

/** @import {Review} from "./tasks.js" */

const filledIn = () => titled(form.value);

/** @param {() => void} choose the task to write */
const writing = (choose) => () => {
  judging.cancel(); // so that the canvas shows the maze of the controls
  choose();
  openSheet("details");
};

/** @param {string} id */
function removeTask(id) {
  const document = find(id);
  if (!document) return;
  remove(id);
  chosenTask.value = "";
  offerUndo("lost.task", async () => {
    await importDocument({ document, files: {} });
    chosenTask.value = id;
  });
}

export function TaskButtons() {
  const { id, origin, fields } = task.value;
  const edit = () => {
    chosenForm.value = id;
  };
  const copy = () =>
    startTask({
      ...fields,
      title: plainTitle({ id, title: fields.title }),
      text: textOf(task.value),
    });
  return (
    <div class="row wraps">
      <Button onClick={writing(startTask)}>{t("tasks.write")}</Button>
      {origin === "written" && <Button onClick={writing(edit)}>{t("tasks.edit")}</Button>}
      {origin !== "deleted" && <Button onClick={writing(copy)}>{t("tasks.copy")}</Button>}
      <ClassButton />
      {find(id) && <Button onClick={() => removeTask(id)}>{t("tasks.remove")}</Button>}
    </div>
  );
}

/** @param {{name: "text" | "starter"}} props */
function Lines({ name }) {
  const id = useId();
  return (
    <div class="field stack">
      <label for={id}>{t(`form.${name}`)}</label>
      <textarea
        id={id}
        class={name}
        rows={3}
        spellcheck={name === "text"}
        value={form.value[name]}
        onInput={(event) => fillIn({ [name]: event.currentTarget.value })}
      />
    </div>
  );
}

function Requirements() {
  const { function: kind, require, budget } = form.value;
  /** @param {string} quality @param {boolean} isAsked */
  const ask = (quality, isAsked) =>
    fillIn({ require: isAsked ? [...require, quality] : require.filter((q) => q !== quality) });
  const solvers = [{ value: "", label: t("form.noBudget") }, ...worded("name", REFERENCES)];
  return (
    <>
      <Segments
        label={t("form.function")}
        value={kind}
        choices={worded("function", Object.keys(QUALITIES))}
        onChange={switchFunction}
      />
      <Fieldset label={t("form.require")}>
        <div class="row wraps">
          {QUALITIES[kind].map((quality) => (
            <Check
              key={quality}
              label={t(`quality.${quality}`)}
              checked={require.includes(quality)}
              onChange={(isAsked) => ask(quality, isAsked)}
            />
          ))}
        </div>
      </Fieldset>
      {kind === "solve" && (
        <div class="budget stack">
          <Select
            label={t("form.budget")}
            value={budget?.solver ?? ""}
            choices={solvers}
            hint={budget && t("form.budgetHint")}
            onChange={(solver) =>
              fillIn({ budget: solver ? { percent: 100, ...budget, solver } : null })
            }
          />
          {budget && (
            <Input
              isNumber
              isLive
              label={t("form.percent")}
              value={String(budget.percent)}
              onChange={(percent) => fillIn({ budget: { ...budget, percent } })}
            />
          )}
        </div>
      )}
    </>
  );
}

async function addMaze() {
  const id = chosenForm.value;
  const link = (await settledKeys()) && setup.value?.link;
  if (!hasLink.value) showAlert({ code: "form.tooLarge" });
  else if (link) fillIn({ mazes: [...new Set([...fieldsOf(id).mazes, link])] }, id);
}

function Mazes() {
  const { standard, mazes } = form.value;
  return (
    <fieldset class="field stack task-mazes">
      <legend>{t("tasks.mazes")}</legend>
      <Check
        label={t("form.standard")}
        checked={standard}
        onChange={(isTried) => fillIn({ standard: isTried })}
      />
      {mazes.map((link, index) => (
        <div class="row" key={link}>
          <MazeButton link={link} number={index + 1} />
          <IconButton
            icon="close"
            label={t("form.remove", { number: index + 1 })}
            onClick={() => removeMaze(link)}
          />
        </div>
      ))}
      <Button onClick={addMaze}>{t("form.add")}</Button>
      <p class="hint">{t("form.addHint")}</p>
    </fieldset>
  );
}

/** Commit the field that is being typed, and pass on Python's review of the task. @param {(review: Review) => void} deliver */
const withReview = (deliver) => async () => {
  await settledKeys();
  const fields = filledIn();
  const review = reviewing.stateFor(fields)?.result ?? (await reviewing.start(fields));
  if (review) deliver(review);
};

const copyLink = withReview(async ({ link }) =>
  showToast((await copyText(siteAddress() + link)) ? "copied.task" : "copyByHand"),
);
const fileName = (/** @type {string} */ title) => title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "my";
const saveFile = withReview(({ file }) =>
  download(`${fileName(filledIn().title)}.task.json`, file),
);
const tryIt = withReview(({ link }) => openLink(link, { starter: form.value.starter }));

function Handout() {
  const { result, problem } = reviewing.stateFor(filledIn()) ?? {};
  const isRefused = Boolean(problem);
  return (
    <div class="handout stack band">
      <div class="report" role="status">
        {!result && !problem && <p class="hint">{t("form.reviewing")}</p>}
        {result?.doubts.length === 0 && <p class="verdict met">{t("form.sound")}</p>}
        {(problem ? [problem] : result?.doubts)?.map((doubt) => (
          <Failure key={doubt.code} problem={doubt} />
        ))}
        {result && isLong(result.link) && <p class="hint">{t("form.long")}</p>}
      </div>
      <div class="row wraps">
        <Button kind="primary" disabled={isRefused} onClick={copyLink}>
          {t("form.link")}
        </Button>
        <Button disabled={isRefused} onClick={saveFile}>
          {t("form.file")}
        </Button>
        <Button disabled={isRefused} onClick={tryIt}>
          {t("form.try")}
        </Button>
        <input
          type="text"
          readOnly
          aria-label={t("form.linkName")}
          value={result ? siteAddress() + result.link : ""}
          onFocus={(event) => event.currentTarget.select()}
        />
      </div>
    </div>
  );
}

export function TaskForm() {
  return (
    <div class="task-form stack">
      <div class="row">
        <h2>{t("form.heading")}</h2>
        <Button kind="quiet" onClick={() => startTask()}>
          {t("form.new")}
        </Button>
        <Button onClick={closeForm}>{t("form.close")}</Button>
      </div>
      <Input
        isLive
        label={t("form.title")}
        value={form.value.title}
        placeholder={t("form.untitled")}
        onChange={(title) => fillIn({ title })}
      />
      <Lines name="text" />
      <Requirements />
      <Mazes />
      <Lines name="starter" />
      <Handout />
    </div>
  );
}
