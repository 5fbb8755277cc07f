// Notices about the site itself: loading progress, start-up errors and new releases.

import { signal } from "@preact/signals";
import { timeLeft } from "../canvas/AwaitedLink.jsx";
import { engine } from "../engine/engine.js";
import { addTexts, problemText, t } from "../locales/index.js";
import texts from "../locales/site.json";
import { activateNewRelease, newRelease } from "../offline/releases.js";
import { Button, IconButton } from "../ui/controls.jsx";
import { useOverdue } from "../ui/useOverdue.js";

addTexts(texts);

/** Each retry is given its own time before it counts as overdue. */
const retries = signal(0);

function retry() {
  retries.value++;
  engine.retry();
}

/** @param {{children: string}} props */
function ErrorWithRetry({ children }) {
  return (
    <div class="notice bar problem" role="alert">
      <p>{children}</p>
      <Button kind="primary" onClick={retry}>
        {t("retry")}
      </Button>
    </div>
  );
}

function Loading() {
  const share = engine.progress.value;
  const label = timeLeft();
  const isOverdue = useOverdue(share);
  return (
    <>
      <div class="notice bar loading">
        <span>{label}</span>
        <progress aria-label={label} value={share} />
      </div>
      {isOverdue && <ErrorWithRetry>{t("overdue")}</ErrorWithRetry>}
    </>
  );
}

export function NewRelease() {
  if (!newRelease.value) return null;
  const later = () => {
    newRelease.value = null;
  };
  return (
    <div class="notice bar offer">
      <p>{t("newRelease")}</p>
      <Button kind="primary" onClick={activateNewRelease}>
        {t("update")}
      </Button>
      <IconButton icon="close" label={t("close")} onClick={later} />
    </div>
  );
}

export function Starting() {
  const failure = engine.failure.value;
  if (failure) return <ErrorWithRetry>{problemText(failure)}</ErrorWithRetry>;
  return engine.state.value === "loading" ? <Loading key={retries.value} /> : null;
}
