// Weave, wrap and floors. They stay folded away until a maze has one of them.

import { useEffect, useRef } from "preact/hooks";
import catalogue from "../../generated/catalogue.json";
import { t } from "../../locales/index.js";
import { KINDS } from "../../state/keys.js";
import { controlKeys } from "../../state/setup.js";
import { Select, ShareSlider } from "../../ui/controls.jsx";
import { bound, whyNot } from "./binding.js";

const FLOORS = Array.from({ length: catalogue.most_floors }, (_, below) => String(below + 1));

/** @param {string} key @param {string[]} values @param {(value: string) => string} labelOf */
const choices = (key, values, labelOf) =>
  values.map((value) => ({ value, label: labelOf(value), whyNot: whyNot(`${key}.${value}`) }));

/** @param {import("../../state/keys.js").Keys} keys */
export const kindsInWords = ({ weave, wrap, floors }) =>
  [
    weave && `${t("weave")} ${Math.round(100 * Number(weave))}%`,
    wrap && t(`wrap.${wrap}`),
    floors && `${t("floors")} ${floors}`,
  ].filter(Boolean);

export function KindControls() {
  const fold = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  const isInUse = KINDS.some((kind) => kind in controlKeys.value);
  useEffect(() => {
    if (isInUse && fold.current) fold.current.open = true;
  }, [isInUse]);
  const wrap = bound("wrap", "none");
  return (
    <details ref={fold}>
      <summary>{t("kinds")}</summary>
      <ShareSlider label={t("weave")} hint={t("weave.about")} {...bound("weave", "0")} />
      <Select
        label={t("wrap")}
        hint={t(`wrap.${wrap.value}.about`)}
        choices={choices("wrap", catalogue.wraps, (value) => t(`wrap.${value}`))}
        {...wrap}
      />
      <Select
        label={t("floors")}
        hint={t("floors.about")}
        choices={choices("floors", FLOORS, String)}
        {...bound("floors", "1")}
      />
    </details>
  );
}
