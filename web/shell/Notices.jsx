import { engine } from "../engine/engine.js";
import { t, word } from "../locales/index.js";
import { newRelease, takeNewRelease } from "../offline/releases.js";
import { alert, remark } from "../state/notices.js";
import { newMaze } from "../state/opening.js";
import { run } from "../state/session.js";
import { Button, IconButton } from "../ui/controls.jsx";

function dismiss() {
  alert.value = null;
}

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

function NewRelease() {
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

export function Notices() {
  const failure = engine.failure.value;
  const { problem, action } = alert.value ?? {};
  return (
    <aside class="notices" aria-label={t("messages")}>
      {engine.state.value === "loading" && <Loading />}
      {failure && (
        <div class="notice problem" role="alert">
          <p>{word(failure)}</p>
          <Button kind="primary" onClick={() => engine.retry()}>
            {t("retry")}
          </Button>
        </div>
      )}
      {problem && (
        <div class="notice problem" role="alert">
          <p>{word(problem)}</p>
          {action && (
            <Button kind="primary" onClick={action.run}>
              {t(action.label)}
            </Button>
          )}
          {run.value ? (
            <IconButton icon="close" label={t("close")} onClick={dismiss} />
          ) : (
            <Button onClick={newMaze}>{t("newMaze")}</Button>
          )}
        </div>
      )}
      <div role="status">
        {newRelease.value && <NewRelease />}
        {remark.value && <p class="notice">{word(remark.value)}</p>}
      </div>
    </aside>
  );
}
