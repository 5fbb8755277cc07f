import { useSignal } from "@preact/signals";
import catalogue from "../../generated/catalogue.json";
import { t } from "../../locales/index.js";
import { report } from "../../state/notices.js";
import { changeMask, run, stencil } from "../../state/session.js";
import { FileButton, Input, Select } from "../../ui/controls.jsx";
import { pixelsOfPicture, pixelsOfText } from "../../ui/pixels.js";
import { worded } from "./choices.js";

const DETAIL = 400;

function chosenMask() {
  const source = stencil.value;
  if (!source) return "none";
  if ("outline" in source) return source.outline;
  if ("earlier" in source) return "link";
  return source.text ? "text" : "picture";
}

/** @param {string} text */
const maskWithText = (text) => changeMask(text.trim() ? { ...pixelsOfText(text), text } : null);

/** @param {File} file */
const maskWithPicture = (file) => pixelsOfPicture(file, DETAIL).then(changeMask, report);

export function MaskControls() {
  /** Text or a picture has been picked, but not yet given. */
  const awaited = useSignal("");
  const value = awaited.value || chosenMask();
  const kinds = [
    "none",
    ...catalogue.masks,
    "text",
    "picture",
    ...(value === "link" ? ["link"] : []),
  ];
  const bridges = run.value?.bridges ?? 0;
  /** @param {string} kind */
  const pick = (kind) => {
    awaited.value = kind === "text" || kind === "picture" ? kind : "";
    if (!awaited.value) changeMask(kind === "none" ? null : { outline: kind });
  };
  const text = stencil.value && "text" in stencil.value ? stencil.value.text : "";
  return (
    <>
      <Select
        label={t("mask")}
        value={value}
        choices={worded("mask", kinds)}
        onChange={pick}
        hint={bridges > 0 ? t("bridged", { count: bridges }) : null}
      />
      {value === "text" && (
        <Input
          label={t("maskText")}
          value={text ?? ""}
          onChange={maskWithText}
          hint={t("maskText.about")}
        />
      )}
      {value === "picture" && (
        <div class="field">
          <FileButton label={t("choosePicture")} accept="image/*" onFile={maskWithPicture} />
          <p class="hint">{t("maskPicture.about")}</p>
        </div>
      )}
    </>
  );
}
