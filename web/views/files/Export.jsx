import { signal } from "@preact/signals";
import catalogue from "../../generated/catalogue.json";
import texts from "../../locales/files.json";
import { addTexts, t, word } from "../../locales/index.js";
import { say } from "../../state/notices.js";
import { Button, Check, Input, Select, ShareSlider, tiedTo } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { download } from "../../ui/download.js";
import { pngOfSvg } from "../../ui/pixels.js";
import { exportArgs } from "../../ui/saving.js";
import { useJob } from "../../ui/useJob.js";
import { worded } from "../maze/choices.js";

addTexts(texts);

const PREVIEW_BYTES = 4000;
const MOST_BYTES_DRAWN = 2_000_000;
/** @type {Record<string, {isTiles: boolean, isDrawing: boolean}>} */
const FORMATS = catalogue.formats;

const format = signal("svg");
const hasSolution = signal(false);
const options = Object.fromEntries(
  Object.entries(catalogue.style).map(([name, usual]) => [name, signal(usual)]),
);

/** @param {Uint8Array} bytes */
const asText = (bytes) => new TextDecoder().decode(bytes);

/** @param {{name: string, data: Uint8Array<ArrayBuffer>}} file */
async function save({ name, data }) {
  if (format.value !== "png") return download(name, data);
  const png = await pngOfSvg(asText(data));
  if (png) download(name.replace(/svg$/, "png"), png);
  else say("pngFailed");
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
  const given = Object.fromEntries(
    Object.entries(options).map(([name, option]) => [name, option.value]),
  );
  const needs = format.value === "pdf" ? catalogue.printNeeds : undefined;
  const file = useJob(
    "export",
    exportArgs(format.value === "png" ? "svg" : format.value, hasSolution.value, given),
    { needs, keepsProblem: true },
  );
  const names = Object.keys(FORMATS).filter((name) => name !== "link");
  return (
    <Dialog title={t("export")}>
      <Select label={t("format")} choices={worded("format", names)} {...tiedTo(format)} />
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
        <div class="row wraps">
          {
            /** @type {const} */ (["wall_color", "paper_color", "path_color"]).map((name) => (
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
            ))
          }
        </div>
      )}
      {!file && <progress aria-label={t("progress")} />}
      {file?.problem && (
        <p role="alert" class="failure">
          {word(file.problem)}
        </p>
      )}
      {file?.data && <Preview file={file} />}
      {file?.notes?.length > 0 && <p class="losses">{file.notes.map(word).join(" ")}</p>}
      <Button kind="primary last" disabled={!file?.data} onClick={() => save(file)}>
        {t("download")}
      </Button>
    </Dialog>
  );
}
