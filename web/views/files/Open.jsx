// Preview what was read and what was assumed, before it replaces the maze on show.

import { useSignal } from "@preact/signals";
import { useCallback, useEffect, useMemo, useRef } from "preact/hooks";
import { Stage } from "../../canvas/Stage.jsx";
import { Refusal } from "../../engine/engine.js";
import catalogue from "../../generated/catalogue.json";
import texts from "../../locales/files.json";
import { addTexts, t, word } from "../../locales/index.js";
import { Geometry } from "../../replay/geometry.js";
import { patched } from "../../state/keys.js";
import { openLink } from "../../state/opening.js";
import { placeOf } from "../../state/run.js";
import { keys, replaceKeys } from "../../state/session.js";
import { Button, FileButton, Input, Segments, tiedTo } from "../../ui/controls.jsx";
import { closeDialog, Dialog } from "../../ui/Dialog.jsx";
import { incoming } from "../../ui/incoming.js";
import { pixelsOfPicture } from "../../ui/pixels.js";
import { Progress, useTask } from "../../ui/useTask.jsx";
import { worded } from "../maze/choices.js";

addTexts(texts);

const PICTURE = /^(\x89PNG|GIF8|\xff\xd8\xff|RIFF.{4}WEBP)/s;
const AS_FOUND = { walls: /** @type {string[] | null} */ (null), start: "", goal: "" };

/** Going by content, not by name. @param {File | string} source @returns {Promise<{text?: string, width?: number, data?: Uint8Array}>} */
async function contentsOf(source) {
  if (typeof source === "string") return { text: source };
  const limit = catalogue.limits.FILE_MEGABYTES;
  if (source.size > limit * 2 ** 20) throw new Refusal({ code: "fileBig", values: { limit } });
  const data = new Uint8Array(await source.arrayBuffer());
  return PICTURE.test(String.fromCharCode(...data.subarray(0, 12)))
    ? pixelsOfPicture(source)
    : { data };
}

/** @param {{answer: any, onPick: (end: string, place: string) => void}} props */
function Preview({ answer, onPick }) {
  const end = useSignal("start");
  const geometry = useMemo(() => new Geometry(answer), [answer]);
  const scene = useCallback(() => ({ ...answer, geometry }), [geometry]);
  const attach = useCallback(
    (/** @type {import("../../canvas/surface.js").Surface} */ surface) => {
      surface.canvas.onclick = (event) => {
        const cell = geometry.cellAt(...surface.pointOf(event));
        if (answer.solid[cell] === 0) onPick(end.value, placeOf(geometry, cell));
      };
    },
    [geometry],
  );
  return (
    <>
      <div class="preview">
        <Stage scene={scene} label={t("preview")} attach={attach} />
      </div>
      <Segments
        label={t("clickSets")}
        choices={worded("tool", ["start", "goal"])}
        {...tiedTo(end)}
      />
    </>
  );
}

/** @param {{symbols: [string, boolean][], onChange: (walls: string[]) => void}} props */
function Symbols({ symbols, onChange }) {
  const isPicture = symbols[0][0] === "dark";
  /** @param {string} flipped */
  const flip = (flipped) =>
    onChange(
      symbols
        .filter(([symbol, isWall]) => isWall !== (isPicture || symbol === flipped))
        .map(([symbol]) => symbol),
    );
  return (
    <fieldset class="field">
      <legend>{t("wallSymbols")}</legend>
      <div class="row wraps">
        {symbols.map(([symbol, isWall]) => (
          <button key={symbol} type="button" aria-pressed={isWall} onClick={() => flip(symbol)}>
            {isPicture ? t(`shade.${symbol}`) : symbol || t("blankSymbol")}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export default function Open() {
  const task = useTask();
  const choices = useSignal(AS_FOUND);
  const answer = useSignal(/** @type {any} */ (null));
  const rereading = useRef(Promise.resolve());
  const source = incoming.value;

  /** @param {typeof AS_FOUND} wanted */
  async function read(wanted) {
    choices.value = wanted;
    const asked = incoming.value;
    if (!asked) return;
    try {
      const { data, ...contents } = await contentsOf(asked);
      const needs = data && !contents.width ? ["charset_normalizer"] : undefined;
      const found = await task.run("read", { ...wanted, ...contents }, { data, needs });
      if (found?.link) accept(() => openLink(found.link, { isNewEntry: true }));
      else if (found && asked === incoming.value) answer.value = found;
    } catch (error) {
      answer.value = { problem: error instanceof Refusal ? error.problem : { code: "fileUnread" } };
    }
  }
  useEffect(() => {
    answer.value = null;
    read(AS_FOUND);
  }, [source]);
  useEffect(() => () => give(null), []);

  /** @param {Partial<typeof AS_FOUND>} change */
  const choose = (change) => {
    rereading.current = read({ ...choices.value, ...change });
  };
  const { problem, notes = [], symbols = [], keys: found, rows, cols, unit } = answer.value ?? {};
  const named = notes.find((/** @type {any} */ note) => note.code === "read_named_ends")?.values;
  async function open() {
    await rereading.current; // the press itself may have taken the focus from a changed field
    const latest = answer.value?.keys;
    if (!latest) return;
    accept(() => replaceKeys(patched(latest, { view: keys.value.view }), { isNewEntry: true }));
  }
  return (
    <Dialog title={t("open")}>
      <div class="row wraps">
        <FileButton kind={source ? "" : "primary"} label={t("chooseFile")} onFile={give} />
        <span class="hint">{source instanceof File ? source.name : t("orDrop")}</span>
      </div>
      {!(source instanceof File) && (
        <textarea
          rows={source ? 3 : 6}
          wrap="off"
          aria-label={t("pasteHere")}
          placeholder={t("pasteHere")}
          value={source ?? ""}
          onInput={(event) => give(event.currentTarget.value)}
        />
      )}
      {!source && <p class="hint">{t("openable")}</p>}
      {!answer.value && <Progress task={task} />}
      {problem && (
        <p role="alert" class="failure">
          {word(problem)}
        </p>
      )}
      {found && <Preview answer={answer.value} onPick={(end, place) => choose({ [end]: place })} />}
      {found && (
        <p class="hint assumed">
          <strong>{t(`read.${unit}`, { rows, cols })}</strong> {notes.map(word).join(" ")}
        </p>
      )}
      {symbols.length > 0 && (
        <div class="row wraps doubts">
          <Symbols symbols={symbols} onChange={(walls) => choose({ walls })} />
          {named && <Button onClick={() => choose(named)}>{t("useNamed", named)}</Button>}
        </div>
      )}
      {answer.value && (
        <div class="pair">
          <Input
            label={t("startAt")}
            placeholder={t("rowCol")}
            value={choices.value.start}
            onChange={(start) => choose({ start })}
          />
          <Input
            label={t("goalAt")}
            placeholder={t("rowCol")}
            value={choices.value.goal}
            onChange={(goal) => choose({ goal })}
          />
        </div>
      )}
      {found && (
        <Button kind="primary last" onClick={open}>
          {t("openThis")}
        </Button>
      )}
    </Dialog>
  );
}

/** @param {File | string | null} source */
function give(source) {
  incoming.value = source;
}

/** @param {() => void} show */
function accept(show) {
  closeDialog();
  show();
}
