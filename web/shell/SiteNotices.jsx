// What the page says about itself: how its start is going, and that a new release has arrived.

import { engine } from "../engine/engine.js";
import { addTexts, t, word } from "../locales/index.js";
import texts from "../locales/site.json";
import { newRelease, takeNewRelease } from "../offline/releases.js";
import { Button, IconButton } from "../ui/controls.jsx";

addTexts(texts);

function Loading() {
  const share = engine.progress.value;
  const label = share < 1 ? t("downloading", { percent: Math.floor(share * 100) }) : t("starting");
  return (
    <div class="notice loading">
      <span>{label}</span>
      <progress aria-label={label} value={share} />
    </div>
  );
}

export function NewRelease() {
  if (!newRelease.value) return null;
  const later = () => {
    newRelease.value = null;
  };
  return (
    <div class="notice offer">
      <p>{t("newRelease")}</p>
      <Button kind="primary" onClick={takeNewRelease}>
        {t("update")}
      </Button>
      <IconButton icon="close" label={t("close")} onClick={later} />
    </div>
  );
}

export function Starting() {
  const failure = engine.failure.value;
  return (
    <>
      {engine.state.value === "loading" && <Loading />}
      {failure && (
        <div class="notice problem" role="alert">
          <p>{word(failure)}</p>
          <Button kind="primary" onClick={() => engine.retry()}>
            {t("retry")}
          </Button>
        </div>
      )}
    </>
  );
}
