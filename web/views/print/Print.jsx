import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { engine, Refusal } from "../../engine/engine.js";
import catalogue from "../../generated/catalogue.json";
import { addTexts, t, word } from "../../locales/index.js";
import texts from "../../locales/print.json";
import { siteAddress } from "../../state/address.js";
import { language } from "../../state/appearance.js";
import { run } from "../../state/run.js";
import { change, controlKeys } from "../../state/setup.js";
import { Button, Check, Input, Segments, Select } from "../../ui/controls.jsx";
import { Progress, useJob } from "../../ui/jobs.jsx";
import { Layout } from "../../ui/Layout.jsx";
import { bound, boundSwitch } from "../maze/binding.js";
import { worded } from "../maze/choices.js";
import { MazeControls } from "../maze/MazeControls.jsx";
import { bookKeys, saveBook } from "./making.js";

addTexts(texts);

/** @type {Record<string, Record<string, string>>} */
const AGES = catalogue.ages;
const NOTHING = {
  pages: /** @type {string[]} */ ([]),
  count: 0,
  paper: [595, 842],
  notes: [],
  fillingRows: /** @type {number | null} */ (null),
  problem: /** @type {any} */ (null),
};

/** The pages as Python lays them out, one by one. */
function usePreview() {
  const preview = useSignal(NOTHING);
  const args = run.value?.maze && { keys: bookKeys(), site: siteAddress() };
  useEffect(() => {
    if (!args) return;
    const work = new AbortController();
    /** @type {string[]} */
    const pages = [];
    const onMessage = (/** @type {any} */ { page, ...rest }) => {
      pages.push(`data:image/svg+xml,${encodeURIComponent(page)}`);
      preview.value = { ...NOTHING, ...rest, pages };
    };
    engine
      .run("book_preview", args, { signal: work.signal, onMessage, needs: ["segno"] })
      .catch((error) => {
        if (error instanceof Refusal) preview.value = { ...NOTHING, problem: error.problem };
      });
    return () => work.abort();
  }, [JSON.stringify(args)]);
  return preview.value;
}

/** @param {string} key @param {string} fallback @param {number} least */
function boundNumber(key, fallback, least) {
  const { value, onChange } = bound(key, fallback);
  return { value, isNumber: true, least, onChange };
}

function BookControls() {
  const age =
    Object.keys(AGES).find((name) =>
      Object.entries(AGES[name]).every(([key, value]) => controlKeys.value[key] === value),
    ) ?? "";
  const ages = [
    { value: "", label: t("age.any") },
    ...Object.keys(AGES).map((value) => ({ value, label: t("age.years", { years: value }) })),
  ];
  const levels = [
    ...worded("levels", ["any", "rising"]),
    ...worded("level", ["1", "2", "3", "4", "5"]),
  ];
  return (
    <>
      <h2>{t("book")}</h2>
      <Input label={t("bookTitle")} {...bound("title", "")} />
      <div class="pair">
        <Input label={t("mazeCount")} {...boundNumber("count", "1", 1)} />
        <Select
          label={t("paper")}
          choices={worded("paper", ["a4", "letter", "6x9"])}
          {...bound("paper", "a4")}
        />
      </div>
      <Segments
        label={t("perPage")}
        choices={["1", "2", "4", "6"].map((value) => ({ value, label: value }))}
        {...bound("per", "1")}
      />
      <div class="pair">
        <Select
          label={t("age")}
          choices={ages}
          value={age}
          onChange={(name) => name && change(AGES[name])}
        />
        <Select label={t("difficulty")} choices={levels} {...bound("levels", "any")} />
      </div>
      <Check label={t("withAnswers")} {...boundSwitch("answers", true)} />
      <details>
        <summary>{t("moreBook")}</summary>
        <Check label={t("mixShapes")} {...boundSwitch("mix")} />
        <Check label={t("nameLine")} {...boundSwitch("name")} />
        <Check label={t("withQr")} {...boundSwitch("qr", true)} />
        <div class="pair">
          <Input label={t("margin")} {...boundNumber("margin", "15", 5)} />
          <Input label={t("gutter")} {...boundNumber("gutter", "0", 0)} />
        </div>
        <Segments
          label={t("labels")}
          choices={[
            { value: "en", label: "English" },
            { value: "zh", label: "中文" },
          ]}
          {...bound("words")}
          value={controlKeys.value.words ?? "en"}
        />
      </details>
    </>
  );
}

export default function Print() {
  const { pages, count, paper, notes, fillingRows, problem } = usePreview();
  const task = useJob(saveBook);
  useEffect(() => {
    // The link must hold the labels' language. A book that came by link is left as it is.
    const isNewBook = catalogue.bookKeys.every((key) => !(key in controlKeys.value));
    if (isNewBook && language.value === "zh") change({ words: "zh" }, { isNewEntry: false });
  }, []);
  const isEmpty = pages.length === 0;
  const footer = (
    <div class="ending making">
      <Progress job={task}>
        <div class="row wraps">
          <Button kind="primary" disabled={isEmpty} onClick={() => task.start("pdf")}>
            {t("savePdf")}
          </Button>
          <Button disabled={isEmpty || pages.length < count} onClick={() => print()}>
            {t("printNow")}
          </Button>
          <Button disabled={isEmpty} onClick={() => task.start("svg")}>
            {t("zipOf", { kind: "SVG" })}
          </Button>
          <Button disabled={isEmpty} onClick={() => task.start("png")}>
            {t("zipOf", { kind: "PNG" })}
          </Button>
        </div>
      </Progress>
    </div>
  );
  const controls = (
    <>
      <BookControls />
      <MazeControls omits={["graded"]} />
    </>
  );
  return (
    <Layout controls={controls} footer={footer}>
      <style>{`@page { size: ${paper[0]}pt ${paper[1]}pt; margin: 0 }`}</style>
      <div class="outcome">
        {problem ? (
          <p role="alert" class="failure">
            {word(problem)}
          </p>
        ) : (
          t(isEmpty ? "layingOut" : pages.length < count ? "pagesSoFar" : "pageCount", {
            done: pages.length,
            count,
          })
        )}
        {fillingRows && (
          <Button onClick={() => change({ rows: String(fillingRows) })}>{t("fillPage")}</Button>
        )}
        {notes.map((note) => (
          <p key={word(note)} class="failure">
            {word(note)}
          </p>
        ))}
      </div>
      <section class="pages" tabIndex={0} aria-label={t("preview")}>
        {pages.map((page, index) => (
          <img
            key={index}
            src={page}
            width={paper[0]}
            height={paper[1]}
            alt={t("pageNumber", { count: index + 1 })}
          />
        ))}
      </section>
    </Layout>
  );
}
