// A view's frame: controls on the left, the maze in the middle and details on the right.
// Each panel has a button that folds it away. On a phone they are sheets, open one at a time.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../locales/index.js";
import { view } from "../state/address.js";
import { mediaQuery } from "../state/appearance.js";
import { chosenFold, setFolded } from "../state/panels.js";
import { isPresenting } from "../state/presenting.js";
import { IconButton } from "./controls.jsx";
import { Divider } from "./Divider.jsx";
import { NoticePlace } from "./NoticePlace.jsx";
import { LegendFold, MovesLegend } from "./Swatches.jsx";

/** @typedef {import("preact").ComponentChildren} Children */
/** @typedef {import("../state/panels.js").Panel} Panel */

export const hasSheets = mediaQuery("(max-width: 899px)");
/** Too low for both the legend and a maze of half the height. */
const isLow = mediaQuery("(max-height: 719px)");
const sheet = signal("");

/** Bring a panel into view, or with none put a phone's sheet away. @param {Panel | ""} panel */
export function openSheet(panel) {
  sheet.value = panel;
  if (panel && !hasSheets.peek()) setFolded(view.peek(), panel, false);
}

/**
 * @param {object} props
 * @param {Children} props.controls
 * @param {Children} [props.details]
 * @param {string} [props.detailsLabel]
 * @param {Children} [props.footer]
 * @param {string} [props.kind]
 * @param {Panel | ""} [props.firstSheet] open at first on a phone
 * @param {Panel[]} [props.folded] in a wide window, until the user chooses
 * @param {boolean} [props.hidesTabs] on a phone; the view then needs a way out of its own
 * @param {Children} props.children
 */
export function Layout({
  controls,
  details,
  detailsLabel = t("details"),
  footer,
  kind = "",
  firstSheet = "",
  folded = [],
  hidesTabs = false,
  children,
}) {
  useLayoutEffect(() => {
    sheet.value = firstSheet;
  }, []);
  /** @param {Panel} panel */
  const isOpen = (panel) =>
    hasSheets.value
      ? sheet.value === panel
      : !(chosenFold(view.value, panel) ?? folded.includes(panel));
  /** @param {Panel} panel */
  function toggle(panel) {
    if (hasSheets.value) openSheet(isOpen(panel) ? "" : panel);
    else setFolded(view.value, panel, isOpen(panel));
  }
  /** @param {Panel} panel @param {import("./icons.jsx").IconName} icon @param {string} label */
  const panelButton = (panel, icon, label) => (
    <IconButton
      icon={icon}
      label={label}
      showsLabel
      kind={`panel-button ${hasSheets.value ? "quiet" : "plain"}`}
      pressed={isOpen(panel)}
      onClick={() => toggle(panel)}
    />
  );
  /** @type {Panel[]} */
  const panels = details ? ["controls", "details"] : ["controls"];
  const open = panels.filter(isOpen).join(" ");
  const openedSheet = hasSheets.value ? open : "";
  // A panel scrolls, so a notice at its foot moves nothing.
  const noticesAreByPanel = hasSheets.value
    ? Boolean(openedSheet)
    : isOpen("controls") && !isPresenting.value;
  return (
    <main
      class={`layout ${kind}`}
      data-sheet={openedSheet}
      data-open={open}
      data-hides-tabs={hidesTabs || Boolean(openedSheet) || undefined}
    >
      <section class="panel scroll-column controls" aria-label={t("options")}>
        <LegendFold />
        {controls}
      </section>
      <MovesLegend.Provider value={hasSheets.value && (isLow.value || Boolean(openedSheet))}>
        <div class="middle column">
          {children}
          {!noticesAreByPanel && <NoticePlace />}
        </div>
      </MovesLegend.Provider>
      {noticesAreByPanel && <NoticePlace />}
      {details && <Divider name={kind || "plain"} />}
      {details && (
        <section class="panel scroll-column details" aria-label={detailsLabel} tabIndex={0}>
          {details}
        </section>
      )}
      <div class="foot band">
        {panelButton("controls", "sliders", t("options"))}
        <div class="footer">{footer}</div>
        {details && panelButton("details", "details", detailsLabel)}
      </div>
    </main>
  );
}
