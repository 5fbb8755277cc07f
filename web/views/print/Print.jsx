import { useEffect } from "preact/hooks";
import { addTexts, t, word } from "../../locales/index.js";
import texts from "../../locales/print.json";
import { change, newMaze, settledKeys } from "../../state/setup.js";
import { Button } from "../../ui/controls.jsx";
import { Progress } from "../../ui/jobs.jsx";
import { Layout } from "../../ui/Layout.jsx";
import { useGuide } from "../../ui/shortcuts.js";
import { MazeControls } from "../maze/MazeControls.jsx";
import { BookControls } from "./BookControls.jsx";
import { layOutAgain, mayPass, preview } from "./book.js";
import { delivery } from "./delivery.js";

addTexts(texts);

const printNow = () => delivery.isWorking || delivery.start("paper");

const GUIDE = {
  rules: ["help.print", "help.printFiles", "help.printLink"],
  shortcuts: [
    { keys: ["Ctrl+p"], about: "printNow", run: printNow },
    { keys: ["e"], about: "key.e", run: newMaze },
  ],
};

/** The browser's own Print cannot wait, but it must not pass over a field that is being typed. */
function settleBeforePrinting() {
  addEventListener("beforeprint", settledKeys);
  return () => removeEventListener("beforeprint", settledKeys);
}

function Buttons() {
  return (
    <div class="ending making">
      <Progress job={delivery}>
        <div class="row wraps">
          <Button kind="primary" onClick={() => delivery.start("pdf")}>
            {t("savePdf")}
          </Button>
          <Button onClick={printNow}>{t("printNow")}</Button>
          <Button onClick={() => delivery.start("svg")}>{t("zipOf", { kind: "SVG" })}</Button>
          <Button onClick={() => delivery.start("png")}>{t("zipOf", { kind: "PNG" })}</Button>
        </div>
      </Progress>
    </div>
  );
}

function Outcome() {
  const { result, problem } = preview.value ?? {};
  if (problem)
    return (
      <>
        {" "}
        <p role="alert" class="failure">
          {word(problem)}
        </p>
        {mayPass(problem) && <Button onClick={layOutAgain}>{t("retry")}</Button>}
      </>
    );
  if (!result) return t("layingOut");
  const { pages, count, fillingRows, notes } = result;
  return (
    <>
      {t(pages.length < count ? "pagesSoFar" : "pageCount", { done: pages.length, count })}
      {fillingRows && (
        <Button onClick={() => change({ rows: String(fillingRows) })}>{t("fillPage")}</Button>
      )}
      {notes.map((note) => (
        <p key={note.code} class="failure">
          {word(note)}
        </p>
      ))}
    </>
  );
}

function Pages() {
  const { result, problem } = preview.value ?? {};
  const { pages = [], count, paper: [width, height] = [] } = result ?? {};
  const isWhole = pages.length === count;
  return (
    <>
      {isWhole ? (
        <style>{`@page { size: ${width}pt ${height}pt; margin: 0 }`}</style>
      ) : (
        <p class="instead-of-pages">{problem ? word(problem) : t("notLaidOut")}</p>
      )}
      <section
        class="pages"
        tabIndex={0}
        aria-label={t("preview")}
        aria-busy={!isWhole && !problem}
      >
        {pages.map((page, index) => (
          <img
            key={index}
            src={page}
            width={width}
            height={height}
            alt={t("pageNumber", { count: index + 1 })}
          />
        ))}
      </section>
    </>
  );
}

export default function Print() {
  useGuide(GUIDE);
  useEffect(settleBeforePrinting, []);
  const controls = (
    <>
      <BookControls />
      <MazeControls omits={["graded"]} />
    </>
  );
  return (
    <Layout controls={controls} footer={<Buttons />}>
      <div class="outcome">
        <Outcome />
      </div>
      <Pages />
    </Layout>
  );
}
