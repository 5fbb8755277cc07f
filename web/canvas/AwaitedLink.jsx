// In a canvas that waits for Python: what the link will show, and how long is left.

import { hashParam } from "../base/embedding.js";
import { engine } from "../engine/engine.js";
import { known, t } from "../locales/index.js";
import { view } from "../state/address.js";
import { awaitsLink, preview } from "../state/firstLink.js";
import { DEFAULT_KEYS } from "../state/keys.js";

/** The link's own words, which Python has yet to check. So any that are odd are left out. */
function description() {
  const level = hashParam("level");
  const [shape, rows, cols] = ["shape", "rows", "cols"].map(
    (key) => hashParam(key) ?? DEFAULT_KEYS[key],
  );
  const parts = [known(`view.${view.value}`)];
  if (level) parts.push(Number(level) ? t("awaited.level", { level: Number(level) }) : undefined);
  else if (hashParam("day")) parts.push(t("awaited.day"));
  else {
    const size = shape === "circle" ? t("size.rings", { rows }) : `${rows} × ${cols}`;
    parts.push(known(`shape.${shape}`), /^\d{1,7} \d{1,7}$/.test(`${rows} ${cols}`) ? size : "");
  }
  return parts.filter(Boolean).join(" · ");
}

/** How far Python's download has come, in words. */
export function timeLeft() {
  const [share, seconds] = [engine.progress.value, engine.secondsLeft.value];
  if (share >= 1) return t("starting");
  if (seconds === null) return t("downloading", { percent: Math.floor(share * 100) });
  return t("awaited.seconds", { seconds: Math.ceil(seconds) });
}

/** It takes no room, so nothing moves when it goes. Under a preview it is one small line. */
export function AwaitedLink() {
  if (!awaitsLink.value || engine.state.value !== "loading") return null;
  return (
    <div class="awaited">
      {!preview.value && <strong>{description()}</strong>}
      <label>
        {preview.value?.omitsLocks && <b>{t("awaited.locks")}</b>}
        <progress value={engine.progress.value} />
        {timeLeft()}
      </label>
    </div>
  );
}
