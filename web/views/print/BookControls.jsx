import catalogue from "../../generated/catalogue.json";
import { t } from "../../locales/index.js";
import { change, controlKeys } from "../../state/setup.js";
import { Check, Input, Segments, Select } from "../../ui/controls.jsx";
import { bound, boundSwitch } from "../maze/binding.js";
import { worded } from "../maze/choices.js";

/** @type {Record<string, Record<string, string>>} */
const AGES = catalogue.ages;

/** The preset that the keys match. A circle has no columns, and some mazes a size of their own. */
function ageOnShow() {
  /** @type {Record<string, string>} */
  const keys = { per: "1", ...controlKeys.value };
  const isFitted = "mask" in keys || "floors" in keys;
  const free = isFitted ? ["rows", "cols"] : keys.shape === "circle" ? ["cols"] : [];
  const matches = (/** @type {string[]} */ [key, value]) =>
    keys[key] === value || free.includes(key);
  return Object.keys(AGES).find((name) => Object.entries(AGES[name]).every(matches)) ?? "";
}

/** @param {string} key @param {string} fallback @param {number} least */
function boundNumber(key, fallback, least) {
  const { value, onChange } = bound(key, fallback);
  return { value, isNumber: true, least, onChange };
}

export function BookControls() {
  const mix = boundSwitch("mix");
  const isSingle = (controlKeys.value.count ?? "1") === "1";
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
          value={ageOnShow()}
          onChange={(name) => change(name ? { ...AGES[name], age: name } : { levels: undefined })}
        />
        <Select label={t("difficulty")} choices={levels} {...bound("levels", "any")} />
      </div>
      <Check label={t("withAnswers")} {...boundSwitch("answers", true)} />
      <details>
        <summary>{t("moreBook")}</summary>
        <Check
          label={t("mixShapes")}
          {...mix}
          disabled={isSingle && !mix.checked}
          hint={isSingle ? t("needsTwo") : null}
        />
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
