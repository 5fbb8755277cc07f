// A book's chapters. What one leaves blank is as in the book.

import { signal } from "@preact/signals";
import catalogue from "../../generated/catalogue.json";
import { known, t, worded } from "../../locales/index.js";
import { OPTIONS } from "../../state/keys.js";
import { offerUndo } from "../../state/notices.js";
import { change, controlKeys, setup } from "../../state/setup.js";
import { Button, IconButton, Input } from "../../ui/controls.jsx";
import { generatorChoices } from "../maze/choices.js";
import { choicesOf, PlainControl, textKey } from "../maze/OptionControl.jsx";
import { ageChoices, bookLevelChoices, outlineChoices } from "./bookChoices.js";
import { OutlineList } from "./OutlineList.jsx";
import { changePairs, ownPairs } from "./ownPairs.js";
import { ListPicker } from "./pickers.jsx";

/** @import {Choice} from "../../ui/controls.jsx" */
/** @import {Chapter} from "../../engine/protocol.js" */

const USUAL_COUNT = "5";
const PAIRED = ["weave", "braid", "floors", "locks", "rows", "cols"];
const FULL_WIDTH = ["wrap", "ends"];
const FURTHER = Object.keys(OPTIONS).filter(
  (key) => OPTIONS[key].chapter && ![...PAIRED, ...FULL_WIDTH, "gen"].includes(key),
);
const opened = signal(-1);

/** With any change that Python has yet to answer. @returns {Chapter[]} */
export const chapters = () =>
  JSON.parse(controlKeys.value.chapterList ?? "null") ?? setup.value?.chapters ?? [];

/** Python writes the `chapters` key from this. @param {Chapter[]} list */
export const chapterPatch = (list) => ({ chapterList: JSON.stringify(list) });

/** @param {(list: Chapter[]) => unknown} alter */
function edit(alter, isNewEntry = true) {
  const list = structuredClone(chapters());
  const before = [...list];
  alter(list);
  change(chapterPatch(list), { isNewEntry });
  if (!ownPairs.value.some(({ chapter }) => chapter)) return;
  // A plan may have given a chapter pictures of its own, which go where it goes.
  changePairs((pairs) =>
    pairs.flatMap((pair) => {
      if (!pair.chapter) return pair;
      const chapter = list.indexOf(before[pair.chapter - 1]) + 1;
      return chapter ? { ...pair, chapter } : [];
    }),
  );
}

/** The first chapter takes over the book's mazes. */
function add() {
  const list = chapters();
  const count = (list.length === 0 && controlKeys.value.count) || USUAL_COUNT;
  opened.value = list.length;
  change(chapterPatch([...list, { count: [count] }]));
}

/** @param {number} from @param {number} to */
function move(from, to) {
  opened.value = to;
  edit((list) => list.splice(to, 0, ...list.splice(from, 1)));
  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".chapter > button"))[
    to
  ].focus();
}

/** @param {number} index */
function remove(index) {
  const gone = chapters()[index];
  const pictures = ownPairs.value.filter(({ chapter }) => chapter === index + 1);
  opened.value = -1;
  edit((list) => list.splice(index, 1));
  offerUndo("lost.chapter", () => {
    edit((list) => list.splice(index, 0, gone));
    if (pictures.length > 0) changePairs((pairs) => [...pairs, ...pictures]);
  });
}

/** Where a chapter's control differs from the book's. @param {string} key */
function chapterProps(key) {
  if (key === "rows" || key === "cols") return { least: catalogue.limits.SHORTEST_CHAPTER_SIDE };
  if (OPTIONS[key].type === "switch") return { choices: worded("switch", ["1", "0"]) };
  return OPTIONS[key].type === "number" ? { step: "0.1" } : {};
}

/** @param {{chapter: Chapter, index: number}} props */
function Settings({ chapter, index }) {
  /** @param {string} name */
  const many = (name) => ({
    blank: t("asBook"),
    values: chapter[name] ?? [],
    onChange: (/** @type {string[]} */ values) =>
      edit((list) => Object.assign(list[index], { [name]: values }), name !== "title"),
  });
  /** @param {string} name */
  const one = (name) => ({
    value: chapter[name]?.[0] ?? "",
    onChange: (/** @type {string} */ value) => many(name).onChange(value.trim() ? [value] : []),
  });
  /** What the book's own maze refuses may suit a chapter's. @param {string} key @param {Choice[]} [choices] */
  const control = (key, choices = OPTIONS[key].choices && choicesOf(key)) => (
    <PlainControl
      key={key}
      option={OPTIONS[key]}
      label={known(`chapter.${key}`) ?? t(textKey(key))}
      blank={t("asBook")}
      choices={choices?.map((choice) => ({ ...choice, whyNot: null }))}
      {...chapterProps(key)}
      {...one(OPTIONS[key].chapter ?? key)}
    />
  );
  return (
    <>
      <Input label={t("chapterTitle")} isLive {...one("title")} />
      <div class="pair">
        <Input label={t("chapterCount")} isNumber {...one("count")} />
        {control("per")}
        {control("age", ageChoices(chapter.age?.[0]))}
        {control("levels", bookLevelChoices())}
      </div>
      {control("theme")}
      <ListPicker
        label={t("chapterShapes")}
        choices={worded("shape", catalogue.shapes)}
        {...many("shapes")}
      />
      <OutlineList {...many("outlines")} />
      <ListPicker
        label={t("hiddenPictures")}
        choices={outlineChoices()}
        {...many("reveal")}
        blank={t("mask.none")}
      />
      <details>
        <summary>{t("chapterKinds")}</summary>
        <div class="pair">{PAIRED.map((key) => control(key))}</div>
        {FULL_WIDTH.map((key) => control(key))}
        {control("gen", generatorChoices())}
        {FURTHER.map((key) => control(key))}
      </details>
    </>
  );
}

export function Chapters() {
  const list = chapters();
  const index = opened.value;
  return (
    <>
      {list.map((chapter, at) => (
        <div class="chapter stack" key={at}>
          <button
            type="button"
            class="quiet"
            aria-expanded={at === index}
            onClick={() => {
              opened.value = at === index ? -1 : at;
            }}
          >
            <strong>{`${at + 1}. ${chapter.title?.[0] ?? t("untitled")}`}</strong>
            <span class="hint">{t("mazesInChapter", { count: chapter.count[0] })}</span>
          </button>
          {at === index && (
            <>
              <div class="row">
                <Button disabled={at === 0} onClick={() => move(at, at - 1)}>
                  {t("moveUp")}
                </Button>
                <Button disabled={at === list.length - 1} onClick={() => move(at, at + 1)}>
                  {t("moveDown")}
                </Button>
                <Button onClick={() => remove(at)}>{t("removeChapter")}</Button>
              </div>
              <Settings chapter={chapter} index={at} />
            </>
          )}
        </div>
      ))}
      <div class="row">
        <IconButton icon="plus" kind="" label={t("addChapter")} showsLabel onClick={add} />
      </div>
    </>
  );
}
