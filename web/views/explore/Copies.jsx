// A search with keys has a copy of the maze for each set that it holds. One of them is on show.

import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../locales/index.js";
import { KeysHeld } from "../../ui/KeyIcon.jsx";
import { chooseCopy, currentBoard, moment, shownCopy } from "./playback.js";

/** As text, so that the row is drawn again only when a copy comes or goes. */
const opened = computed(() => [...(currentBoard()?.copies.keys() ?? [0])].join());

/** The row then keeps its room, so that the maze stays still when the search begins. */
const isCarving = computed(() => moment.value.isCarving);

export default function Copies() {
  const row = useRef(/** @type {HTMLFieldSetElement | null} */ (null));
  useEffect(() => {
    // scrollIntoView would also move a page that this one is embedded in.
    const shown = /** @type {HTMLElement} */ (row.current?.querySelector("[aria-pressed=true]"));
    if (shown)
      row.current?.scrollTo(
        shown.offsetLeft + shown.offsetWidth + 10 - row.current.clientWidth,
        shown.offsetTop,
      );
  }, [shownCopy.value]);
  return (
    <fieldset
      ref={row}
      class="copies row"
      aria-label={t("copies")}
      style={{ visibility: isCarving.value ? "hidden" : "" }}
    >
      <span class="hint">{t("copies")}</span>
      {opened.value
        .split(",")
        .map(Number)
        .map((held) => (
          <button
            key={held}
            type="button"
            aria-pressed={held === shownCopy.value}
            onClick={() => chooseCopy(held)}
          >
            {held ? <KeysHeld held={held} /> : t("copies.none")}
          </button>
        ))}
    </fieldset>
  );
}
