import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { isEmbedded } from "../base/embedding.js";
import { hasKeptBoth, storageError } from "../documents/store.js";
import { problemText, t } from "../locales/index.js";
import { goTo, view } from "../state/address.js";
import { mediaQuery } from "../state/appearance.js";
import { alert, assumption, offer, TOAST_MS, toast } from "../state/notices.js";
import { isPresenting } from "../state/presenting.js";
import { newMaze, setup } from "../state/setup.js";
import { Button, IconButton } from "../ui/controls.jsx";
import { Place } from "../ui/NoticePlace.jsx";
import { copied } from "../ui/share.jsx";
import { NewRelease, Starting } from "./SiteNotices.jsx";

const isLowPhone = mediaQuery("(max-width: 479px) and (max-height: 699px)");
/** With no height to spare, the notices that pass take the header's place. */
const hasBanner = computed(() => isLowPhone.value && !isEmbedded && !isPresenting.value);

/** What three lines hold on a phone, in Latin letters: beside Dismiss, and beside a button too. */
const MOST_LETTERS = { alone: 120, byButton: 75 };

/** A Chinese character is as wide as two letters. @param {string} text */
const widthOf = (text) => text.length + (text.match(/\p{Script=Han}/gu)?.length ?? 0);

/** On a touch screen, `:hover` stays where the last tap was. */
const canHover = mediaQuery("(hover: hover)");

/** @param {Element | null} element */
const isInUse = (element) =>
  element?.matches(":focus-within") || (canHover.value && element?.matches(":hover"));

/** @param {{notice: typeof alert, kind: string, role?: "alert", timesOut?: boolean}} props */
function Notice({ notice, kind, role, timesOut }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    if (!timesOut || !notice.value) return;
    const timer = setInterval(() => {
      if (!isInUse(element.current)) notice.value = null;
    }, TOAST_MS);
    return () => clearInterval(timer);
  }, [notice.value]);
  if (!notice.value) return null;
  const { problem, action, choices } = notice.value;
  const dismiss = () => {
    notice.value = null;
  };
  const text = problemText(problem);
  const isLong = widthOf(text) > MOST_LETTERS[action ? "byButton" : "alone"];
  const button = action && (
    <Button kind="primary" onClick={action.run}>
      {t(action.label)}
    </Button>
  );
  return (
    <div ref={element} class={`notice bar ${kind}${isLong ? " long" : ""}`} role={role}>
      <p>{text}</p>
      {button && isLong ? <div class="row choices">{button}</div> : button}
      {choices && (
        <div class="row wraps choices">
          {choices.map(({ label, run }) => (
            <Button key={label} onClick={run}>
              {label}
            </Button>
          ))}
        </div>
      )}
      {setup.value ? (
        <IconButton icon="close" label={t("dismiss")} onClick={dismiss} />
      ) : (
        <Button onClick={newMaze}>{t("newMaze")}</Button>
      )}
    </div>
  );
}

/** It stays while any document is unsaved. */
function NotSaved() {
  if (!storageError.value) return null;
  return (
    <div class="notice bar problem not-saved" role="alert">
      <p>{t(`store.${storageError.value}`)}</p>
      {view.value !== "work" && <Button onClick={() => goTo("work")}>{t("view.work")}</Button>}
    </div>
  );
}

function KeptBoth() {
  if (!hasKeptBoth.value) return null;
  const dismiss = () => {
    hasKeptBoth.value = false;
  };
  const show = () => {
    dismiss();
    goTo("work");
  };
  return (
    <div class="notice bar offer">
      <p>{t("store.keptBoth")}</p>
      {view.value !== "work" && <Button onClick={show}>{t("view.work")}</Button>}
      <IconButton icon="close" label={t("dismiss")} onClick={dismiss} />
    </div>
  );
}

/** Each can be dismissed, or times out. */
function PassingNotices() {
  return (
    <>
      <Notice notice={alert} kind="problem" role="alert" />
      <div role="status">
        <NewRelease />
        <KeptBoth />
        <Notice notice={offer} kind="offer" />
        <Notice notice={assumption} kind="offer" />
        <Notice notice={copied} kind="offer" timesOut />
        {toast.value && <p class="notice bar remark">{problemText(toast.value)}</p>}
      </div>
    </>
  );
}

export function Notices() {
  return (
    <>
      <Starting />
      <NotSaved />
      {!hasBanner.value && <PassingNotices />}
    </>
  );
}

export function Banner() {
  return hasBanner.value ? (
    <Place isBanner>
      <PassingNotices />
    </Place>
  ) : null;
}
