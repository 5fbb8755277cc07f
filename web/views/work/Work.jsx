// My work: every document in this browser.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { clearAll, documents, find } from "../../documents/store.js";
import { addTexts, sentences, t } from "../../locales/index.js";
import texts from "../../locales/work.json";
import { toRestore } from "../../state/backup.js";
import { Button, FileButton } from "../../ui/controls.jsx";
import { closeDialog, Dialog, dialog, opener } from "../../ui/Dialog.jsx";
import { Progress, QUIETLY, useJob } from "../../ui/jobs.jsx";
import { Failure } from "../../ui/problems.jsx";
import { useGuide } from "../../ui/shortcuts.js";
import { deleted, restoring, savingAll } from "./actions.js";
import { Card } from "./Card.jsx";
import { KINDS, nameOf, numbersOf } from "./kinds.js";
import "../../styles/work.css";

addTexts(texts);

const GUIDE = { rules: ["help.work", "help.workFile"], shortcuts: [] };
const FEW = 12; // so many need no search
const NAMES_LISTED = 5;
const OUTCOMES = ["added", "merged", "both", "known"];

function Restored() {
  const { outcomes, leftOut } = restoring.latest.value?.result ?? {};
  if (!outcomes || !leftOut) return <p role="status" />;
  const messages = OUTCOMES.flatMap((outcome) => {
    const count = outcomes.filter((each) => each === outcome).length;
    return count > 0 ? t(`work.came.${outcome}`, { count }) : [];
  });
  if (leftOut.length > 0) {
    const names = [
      ...leftOut.slice(0, NAMES_LISTED),
      ...(leftOut.length > NAMES_LISTED ? ["…"] : []),
    ];
    messages.push(t("work.leftOut", { count: leftOut.length, names: names.join(t("comma")) }));
  }
  return (
    <p role="status" class={leftOut.length > 0 ? "failure" : undefined}>
      {sentences(messages) || t("work.cameNone")}
    </p>
  );
}

function ConfirmClearing() {
  const clearing = useJob(clearAll, QUIETLY);
  return (
    <Dialog title={t("work.clearAsk")}>
      <p>{t("work.clearAbout")}</p>
      <Failure problem={clearing.latest.value?.problem} />
      <div class="row wraps">
        <Button onClick={closeDialog}>{t("cancel")}</Button>
        <Button kind="primary" onClick={() => clearing.start(null)}>
          {t("work.clearNow")}
        </Button>
      </div>
    </Dialog>
  );
}

/** A deleted document keeps its place, and its card. @param {string} query */
function cards(query) {
  const gone = deleted.value.filter(
    ({ document: { id, changed } }) => find(id)?.changed !== changed,
  );
  const all = [
    ...documents.value.map((document) => ({ document, deleted: undefined })),
    ...gone.map((bundle) => ({ document: bundle.document, deleted: bundle })),
  ].filter(({ document }) => KINDS.has(document.kind));
  const numbers = numbersOf(all.map(({ document }) => document));
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const matchesQuery = (/** @type {typeof all[number]} */ { document }) => {
    const text = `${nameOf(document)} ${t(`work.kind.${document.kind}`)}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return (words.length > 0 ? all.filter(matchesQuery) : all)
    .sort(({ document: a }, { document: b }) => b.changed - a.changed || (a.id < b.id ? -1 : 1))
    .map((each) => (
      <Card
        key={`${each.document.id} ${each.document.changed}`}
        {...each}
        number={numbers.get(each.document)}
      />
    ));
}

/** @param {{query: string}} props */
function List({ query }) {
  const shown = cards(query);
  if (shown.length > 0) return <ul class="tiles">{shown}</ul>;
  return <p class="empty">{t(query ? "work.noMatch" : "work.empty")}</p>;
}

function Actions() {
  return (
    <div class="row wraps">
      <Progress job={savingAll.isWorking ? savingAll : /** @type {any} */ (restoring)}>
        <Button
          kind="primary"
          disabled={documents.value.length === 0}
          onClick={() => savingAll.start(null)}
        >
          {t("work.saveAll")}
        </Button>
        <FileButton label={t("work.restore")} onFile={(file) => restoring.start(file)} />
        <Button onClick={opener("clear")}>{t("work.clear")}</Button>
      </Progress>
    </div>
  );
}

function Outcome() {
  return (
    <>
      <Restored />
      <Failure problem={restoring.latest.value?.problem ?? savingAll.latest.value?.problem} />
    </>
  );
}

export default function Work() {
  useGuide(GUIDE);
  const query = useSignal("");
  useEffect(() => {
    if (toRestore.value) restoring.start(toRestore.value);
    toRestore.value = null;
  }, [toRestore.value]);
  useEffect(() => () => restoring.isWorking || restoring.cancel(), []);
  return (
    <main class="my-work scroll-column">
      <div class="work-bar row wraps">
        <h2>{t("view.work")}</h2>
        {(documents.value.length > FEW || query.value) && (
          <input
            type="text"
            aria-label={t("work.search")}
            placeholder={t("work.search")}
            onInput={(event) => {
              query.value = event.currentTarget.value;
            }}
          />
        )}
        <Actions />
      </div>
      <p class="hint">{t("work.where")}</p>
      <Outcome />
      <List query={query.value} />
      {dialog.value === "clear" && <ConfirmClearing />}
    </main>
  );
}
