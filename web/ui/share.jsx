import { t } from "../locales/index.js";
import { currentLink, isLinkLong, siteAddress } from "../state/address.js";
import { say } from "../state/notices.js";
import { settledKeys } from "../state/setup.js";
import { Button } from "./controls.jsx";
import { Dialog, opener } from "./Dialog.jsx";
import { saveMazeFile } from "./saving.js";

const shareable = () => siteAddress() + currentLink.value;

/** @param {string} [lead] a line to put before the link */
export async function share(lead) {
  if (!(await settledKeys())) return;
  try {
    await navigator.clipboard.writeText(lead ? `${lead}\n${shareable()}` : shareable());
    if (isLinkLong.value) opener("share")();
    else say("copied");
  } catch {
    opener("share")(); // the clipboard is refused, or absent on plain HTTP
  }
}

export function ShareByHand() {
  return (
    <Dialog title={t("share")}>
      <p>{t(isLinkLong.value ? "linkLong" : "copyByHand")}</p>
      {isLinkLong.value && (
        <Button kind="primary" onClick={saveMazeFile}>
          {t("saveFile")}
        </Button>
      )}
      <textarea
        readOnly
        rows={4}
        aria-label={t("link")}
        value={shareable()}
        onFocus={(event) => event.currentTarget.select()}
      />
    </Dialog>
  );
}
