// Where the notices stand. A view puts the place beside something that can give up the room.

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/index.js";

/** The notices themselves, which the shell provides. */
export const NoticeContent = createContext(
  /** @type {import("preact").ComponentChildren} */ (null),
);

/** A tap's click comes this long after the finger lifts, at most, and must find the page as it was. */
const CLICK_DELAY_MS = 100;

const placesInViews = signal(0);

/** Keep an element's height while a finger or a button is down. @param {HTMLElement} element */
function holdDuringGestures(element) {
  const leaving = new AbortController();
  const options = { capture: true, signal: leaving.signal };
  const pressed = new Set();
  let timer = 0;
  function release() {
    if (pressed.size === 0) element.style.height = "";
  }
  /** @param {PointerEvent} event */
  function press({ pointerId, isPrimary }) {
    if (isPrimary) pressed.clear();
    pressed.add(pointerId);
    element.style.height = `${element.getBoundingClientRect().height}px`;
  }
  /** @param {PointerEvent} event */
  function lift({ pointerId }) {
    if (!pressed.delete(pointerId)) return;
    clearTimeout(timer);
    timer = window.setTimeout(release, CLICK_DELAY_MS);
  }
  addEventListener("pointerdown", press, options);
  addEventListener("pointerup", lift, options);
  addEventListener("pointercancel", lift, options);
  addEventListener("click", release, options);
  // The browser's own lists and menus swallow the release.
  addEventListener("pointermove", (event) => event.buttons || lift(event), options);
  addEventListener("change", () => [pressed.clear(), release()], options);
  return () => leaving.abort();
}

/** @param {{isBanner?: boolean, children?: import("preact").ComponentChildren}} props */
export function Place({ isBanner, children }) {
  const provided = useContext(NoticeContent);
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => holdDuringGestures(/** @type {HTMLElement} */ (element.current)), []);
  return (
    <section
      ref={element}
      class={isBanner ? "notices banner" : "notices"}
      aria-label={isBanner ? undefined : t("messages")}
    >
      {children ?? provided}
    </section>
  );
}

export function NoticePlace() {
  useLayoutEffect(() => {
    placesInViews.value++;
    return () => void placesInViews.value--;
  }, []);
  return <Place />;
}

/** For a view that has no place of its own. */
export function DefaultNoticePlace() {
  return placesInViews.value ? null : <Place />;
}
