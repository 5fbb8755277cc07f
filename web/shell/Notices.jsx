import { hasKeptBoth, storageError } from "../documents/store.js";
import { problemText, t } from "../locales/index.js";
import { goTo, view } from "../state/address.js";
import { alert, assumption, offer, toast } from "../state/notices.js";
import { newMaze, setup } from "../state/setup.js";
import { Button, IconButton } from "../ui/controls.jsx";
import { copied } from "../ui/share.jsx";
import { NewRelease, Starting } from "./SiteNotices.jsx";

/** @param {{notice: typeof alert, kind: string, role?: "alert"}} props */
function Notice({ notice, kind, role }) {
  if (!notice.value) return null;
  const { problem, action, choices } = notice.value;
  const dismiss = () => {
    notice.value = null;
  };
  return (
    <div class={`notice bar ${kind}`} role={role}>
      <p>{problemText(problem)}</p>
      {action && (
        <Button kind="primary" onClick={action.run}>
          {t(action.label)}
        </Button>
      )}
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

export function Notices() {
  return (
    <>
      <Starting />
      <NotSaved />
      <Notice notice={alert} kind="problem" role="alert" />
      <div role="status">
        <NewRelease />
        <KeptBoth />
        <Notice notice={offer} kind="offer" />
        <Notice notice={assumption} kind="offer" />
        <Notice notice={copied} kind="offer" />
        {toast.value && <p class="notice bar remark">{problemText(toast.value)}</p>}
      </div>
    </>
  );
}
