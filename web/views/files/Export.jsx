import { computed, signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Refusal } from "../../engine/engine.js";
import catalogue from "../../generated/catalogue.json";
import texts from "../../locales/files.json";
import { addTexts, sentences, t, word } from "../../locales/index.js";
import { searchKeys } from "../../state/keys.js";
import { showsOtherMaze } from "../../state/run.js";
import { agreed, setup } from "../../state/setup.js";
import { Button, Check, Input, Select, ShareSlider, tiedTo } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { download } from "../../ui/download.js";
import { QUIETLY, useFollowing, useJob } from "../../ui/jobs.jsx";
import { pngOfSvg } from "../../ui/pixels.js";
import { whyNot } from "../maze/binding.js";
import { worded } from "../maze/choices.js";

/** @import {Ask, Jobs} from "../../engine/protocol.js" */

addTexts(texts);

const PREVIEW_BYTES = 4000;
const MOST_BYTES_DRAWN = 2_000_000;
/** @type {Record<string, {isTiles: boolean, isDrawing: boolean}>} */
const FORMATS = catalogue.formats;

const wanted = signal("svg");
/** The last choice, unless it cannot hold this maze. */
const format = computed(() =>
  setup.value?.whyNot[`format.${wanted.value}`] ? "svg" : wanted.value,
);
const hasSolution = signal(false);
const options = Object.fromEntries(
  Object.entries(catalogue.style).map(([name, usual]) => [name, signal(usual)]),
);

/** The thickness follows the choice of Lines or Blocks, until it is set here. */
let hadBlocks = false;

/** @param {Uint8Array} bytes */
const asText = (bytes) => new TextDecoder().decode(bytes);

const COLOURS = /** @type {const} */ (["wall_color", "paper_color", "path_color"]);

/** Only the options on show are sent, so a bad value in a hidden one stops nothing. */
function request() {
  if (!agreed.value) return null;
  const { isTiles, isDrawing } = FORMATS[format.value];
  const names = [...(isTiles ? ["corridor"] : []), ...(isDrawing ? ["thickness", ...COLOURS] : [])];
  return {
    keys: searchKeys(agreed.value.keys),
    format: format.value,
    solution: hasSolution.value,
    options: Object.fromEntries(names.map((name) => [name, options[name].value])),
  };
}

/**
 * The browser paints the PNG, from the SVG.
 * @param {Jobs["export"]["args"]} args @param {{ask: Ask}} tools
 */
async function makeFile(args, { ask }) {
  const isPng = args.format === "png";
  const needs = args.format === "pdf" ? catalogue.printNeeds : undefined;
  const file = await ask("export", { ...args, format: isPng ? "svg" : args.format }, { needs });
  const contents = isPng ? await pngOfSvg(asText(file.data)) : file.data;
  if (!contents) throw new Refusal({ code: "pngFailed" });
  const name = isPng ? file.name.replace(/svg$/, "png") : file.name;
  return { ...file, save: () => download(name, contents) };
}

/** @param {{file: {name: string, data: Uint8Array}}} props */
function Preview({ file: { name, data } }) {
  if (/\.(zip|pdf)$/.test(name)) return <p class="hint">{t(`about.${name.slice(-3)}`)}</p>;
  if (!name.endsWith(".svg"))
    return (
      <pre class="preview" tabIndex={0}>
        {asText(data.subarray(0, PREVIEW_BYTES))}
      </pre>
    );
  return (
    data.length < MOST_BYTES_DRAWN && (
      <img
        class="preview"
        alt={t("preview")}
        src={`data:image/svg+xml,${encodeURIComponent(asText(data))}`}
      />
    )
  );
}

export default function Export() {
  const { isTiles, isDrawing } = FORMATS[format.value];
  const { result: file, problem } = useFollowing(useJob(makeFile, QUIETLY), request());
  /** Download was pressed, perhaps before the file was made. */
  const isWanted = useSignal(false);
  useEffect(() => {
    if (isWanted.value) file?.save();
    if (file || problem) isWanted.value = false;
  }, [isWanted.value, file, problem]);
  useEffect(() => {
    const hasBlocks = setup.value?.keys.walls === "blocks";
    if (hasBlocks !== hadBlocks)
      options.thickness.value = hasBlocks ? "0.5" : catalogue.style.thickness;
    hadBlocks = hasBlocks;
  }, []);
  const names = Object.keys(FORMATS).filter((name) => name !== "link");
  const choices = worded("format", names).map((choice) => ({
    ...choice,
    whyNot: whyNot(`format.${choice.value}`),
  }));
  return (
    <Dialog title={t("export")}>
      <Select label={t("format")} choices={choices} {...tiedTo(wanted)} value={format.value} />
      <Check
        label={t("withSolution")}
        checked={hasSolution.value}
        onChange={(checked) => {
          hasSolution.value = checked;
        }}
      />
      {isTiles && <Input label={t("corridor")} isNumber {...tiedTo(options.corridor)} />}
      {isDrawing && (
        <ShareSlider
          label={t("thickness")}
          least={0.05}
          most={0.6}
          {...tiedTo(options.thickness)}
        />
      )}
      {isDrawing && (
        <div class="row wraps colours">
          {COLOURS.map((name) => (
            <label key={name} class="check">
              <input
                type="color"
                value={options[name].value}
                onChange={(event) => {
                  options[name].value = event.currentTarget.value;
                }}
              />
              {t(name)}
            </label>
          ))}
        </div>
      )}
      {!file && !problem && <progress aria-label={t("progress")} />}
      {problem && (
        <p role="alert" class="failure">
          {word(problem)}
        </p>
      )}
      {showsOtherMaze.value && <p class="losses">{t("notTestMaze")}</p>}
      {file && <Preview file={file} />}
      {file && file.notes.length > 0 && <p class="losses">{sentences(file.notes.map(word))}</p>}
      <Button
        kind="primary last"
        onClick={() => {
          isWanted.value = true;
        }}
      >
        {t("download")}
      </Button>
    </Dialog>
  );
}
