import { useEffect, useState } from "preact/hooks";
import generated from "../generated/outlines.json";
import { addTexts, t, worded } from "../locales/index.js";
import texts from "../locales/outlines.json";
import { Select } from "./controls.jsx";

addTexts(texts);

/** By group and name, a path in a square of 100. @type {Record<string, Record<string, string>>} */
const PATHS = generated;
const GROUPS = Object.keys(PATHS);

/** @param {{value: string, onChange: (name: string) => void}} props */
export default function OutlinePictures({ value, onChange }) {
  const home = GROUPS.find((each) => value in PATHS[each]);
  const [group, setGroup] = useState(home ?? GROUPS[0]);
  useEffect(() => setGroup((shown) => home ?? shown), [home]);
  return (
    <>
      <Select
        label={t("outlines.group")}
        value={group}
        choices={worded("outlines", GROUPS)}
        onChange={setGroup}
      />
      <fieldset class="outline-pictures tiles" aria-label={t(`outlines.${group}`)}>
        {Object.entries(PATHS[group]).map(([name, path]) => (
          <button
            key={name}
            type="button"
            title={t(`mask.${name}`)}
            aria-label={t(`mask.${name}`)}
            aria-pressed={name === value}
            onClick={() => onChange(name)}
          >
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <path d={path} />
            </svg>
          </button>
        ))}
      </fieldset>
    </>
  );
}
