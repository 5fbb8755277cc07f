// The edge of the details panel, which is dragged or moved with the arrow keys.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readPreference } from "../base/preferences.js";
import { t } from "../locales/index.js";
import { removePreference, writePreference } from "../state/storage.js";

// Widths are percentages of the window's, so they hold when it is resized.
const [LEAST, MOST, STEP] = [20, 75, 2];

/** @param {unknown} value */
const isWidth = (value) => typeof value === "number" && value >= LEAST && value <= MOST;

/**
 * It goes just before the panel, and tells it the width as `--chosen-width`.
 * @param {{name: string}} props under which the width is kept
 */
export function Divider({ name }) {
  const edge = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [width, setWidth] = useState(0);
  const panel = () => /** @type {HTMLElement} */ (edge.current?.nextElementSibling);
  const measure = () => setWidth(Math.round((100 * panel().offsetWidth) / innerWidth));

  /** @param {number | null} percent null for the usual width */
  function show(percent) {
    panel().style.setProperty("--chosen-width", percent ? `${percent}vw` : null);
    measure();
  }
  /** @param {number} percent */
  function choose(percent) {
    const allowed = Math.min(Math.max(percent, LEAST), MOST);
    writePreference(`width:${name}`, allowed);
    show(allowed);
  }
  function reset() {
    removePreference(`width:${name}`);
    show(null);
  }
  useLayoutEffect(() => show(readPreference(`width:${name}`, isWidth, null)), [name]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    /** @type {Record<string, number>} */
    const wanted = { ArrowLeft: width + STEP, ArrowRight: width - STEP, Home: LEAST, End: MOST };
    if (event.key === "Enter") reset();
    else if (event.key in wanted) choose(wanted[event.key]);
    else return;
    event.preventDefault();
    event.stopPropagation(); // or the arrows would step the timeline too
  }
  return (
    // biome-ignore lint/a11y/useSemanticElements: an <hr> is a rule, and this is a control
    <div
      ref={edge}
      class="divider"
      role="separator"
      tabIndex={0}
      aria-orientation="vertical"
      aria-label={t("divider")}
      aria-valuenow={width}
      title={t("divider.about")}
      onFocus={measure}
      onKeyDown={onKeyDown}
      onDblClick={reset}
      onMouseDown={(event) => event.preventDefault()} // a drag must not take the focus
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        if (currentTarget.hasPointerCapture(pointerId)) choose(100 - (100 * clientX) / innerWidth);
      }}
    />
  );
}
