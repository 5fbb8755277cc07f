import { t, word } from "../locales/index.js";
import { alert, remark } from "../state/notices.js";
import { newMaze } from "../state/opening.js";
import { run } from "../state/session.js";
import { Button, IconButton } from "../ui/controls.jsx";
import { NewRelease, Starting } from "./SiteNotices.jsx";

function dismiss() {
  alert.value = null;
}

export function Notices() {
  const { problem, action } = alert.value ?? {};
  return (
    <aside class="notices" aria-label={t("messages")}>
      <Starting />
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
        <NewRelease />
        {remark.value && <p class="notice">{word(remark.value)}</p>}
      </div>
    </aside>
  );
}
