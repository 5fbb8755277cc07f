// Says what works offline, and offers to store the rest.

import { useEffect } from "preact/hooks";
import { addTexts, problemText, t } from "../locales/index.js";
import texts from "../locales/offline.json";
import { Button } from "../ui/controls.jsx";
import { failure, findMissingParts, missingBytes, progress, storeAllParts } from "./allParts.js";

addTexts(texts);

export default function OfflineParts() {
  useEffect(() => void findMissingParts(), []);
  const [bytes, share] = [missingBytes.value, progress.value];
  if (bytes === null) return null;
  if (share !== null) {
    const label = t("offline.storing", { percent: Math.floor(share * 100) });
    return (
      <p>
        {label} <progress aria-label={label} value={share} />
      </p>
    );
  }
  if (bytes === 0) return <p role="status">{t("offline.all")}</p>;
  const megabytes = Math.ceil(bytes / 1e5) / 10;
  return (
    <>
      <p>{t("offline.some")}</p>
      {failure.value && <p role="alert">{problemText(failure.value)}</p>}
      <p>
        <Button onClick={storeAllParts}>{t("offline.store", { megabytes })}</Button>
      </p>
    </>
  );
}
