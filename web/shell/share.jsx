import { t } from "../locales/index.js";
import { currentLink, siteAddress } from "../state/address.js";
import { say } from "../state/notices.js";
import { Dialog, opener } from "../ui/Dialog.jsx";

const shareable = () => siteAddress() + currentLink.value;

/** @param {string} [lead] a line to put before the link */
export async function share(lead) {
  try {
    await navigator.clipboard.writeText(lead ? `${lead}\n${shareable()}` : shareable());
    say("copied");
  } catch {
    opener("share")(); // the clipboard is refused, or absent on plain HTTP
  }
}

export function ShareByHand() {
  return (
    <Dialog title={t("share")}>
      <p>{t("copyByHand")}</p>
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
