// What an embedded view does for the page around it, whose keys, focus and scrolling it leaves alone.

import texts from "../locales/embed.json";
import { addTexts, t } from "../locales/index.js";
import { currentLink, siteAddress } from "../state/address.js";

addTexts(texts);

/** The wheel and one finger scroll the host. @param {import("../canvas/surface.js").Surface} surface */
export function leaveScrolling(surface) {
  surface.gestures?.zoom.filter((event) => {
    if (event.type === "wheel") return event.ctrlKey; // as a pinch on a trackpad has it
    return event.touches ? event.touches.length > 1 : !event.button;
  });
}

/** A click moves the focus into the frame, and the host's slides would stop getting keys. */
export function returnFocusToHost() {
  const giveBack = () => getSelection()?.type !== "Range" && parent.focus(); // unless for copying
  const afterClick = () => setTimeout(giveBack);
  addEventListener("pointerup", afterClick);
  return () => removeEventListener("pointerup", afterClick);
}

export function FullPageLink() {
  return (
    <a href={siteAddress() + currentLink.value} target="_blank" rel="noopener">
      {t("embed.open")}
    </a>
  );
}
