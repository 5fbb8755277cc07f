import { t } from "../locales/index.js";

/** @type {Record<string, string>} */
const SYMBOLS = { start: "▸", goal: "★", frontier: "○", visited: "▽", deadEnd: "✕", path: "◆" };

/** A legend. @param {{kinds: string[], labels?: Record<string, string>, symbols?: Record<string, string>}} props */
export function Swatches({ kinds, labels = {}, symbols = {} }) {
  return (
    <ul class="legend" aria-label={t("legend")}>
      {kinds.map((kind) => (
        <li key={kind}>
          <span
            class={`swatch ${kind}`}
            aria-hidden="true"
            data-symbol={symbols[kind] ?? SYMBOLS[kind]}
          />
          {labels[kind] ?? t(`legend.${kind}`)}
        </li>
      ))}
    </ul>
  );
}
