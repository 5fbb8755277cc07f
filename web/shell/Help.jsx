import { t } from "../locales/index.js";
import { worksOffline } from "../offline/releases.js";
import { view } from "../state/address.js";
import { Dialog, opener } from "../ui/Dialog.jsx";
import { onDemand } from "../ui/onDemand.jsx";
import { guide } from "../ui/shortcuts.js";

const OfflineParts = onDemand(() => import("../offline/OfflineParts.jsx"));

export const HELP_KEYS = [{ keys: ["?"], about: "key.help", run: opener("help") }];

/** @type {Record<string, string>} */
const KEY_LABELS = { ArrowLeft: "←", ArrowUp: "↑", ArrowRight: "→", ArrowDown: "↓" };

/** @param {string} key */
const keyLabel = (key) =>
  key === " "
    ? t("spaceBar")
    : (KEY_LABELS[key] ?? key.replace(/\b\w$/, (last) => last.toUpperCase()));

export function Help() {
  const { rules, shortcuts } = guide.value;
  return (
    <Dialog title={t("helpWith", { view: t(`view.${view.value}`) })}>
      {rules.map((rule) => (
        <p key={rule}>{t(rule)}</p>
      ))}
      {worksOffline.value && <OfflineParts />}
      <dl class="keys">
        {[...shortcuts, ...HELP_KEYS].map(({ keys, about }) => (
          <div key={about}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{keyLabel(key)}</kbd>
              ))}
            </dt>
            <dd>{t(about)}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        {t("help.private")}{" "}
        <a href="licences.txt" target="_blank" rel="noopener">
          {t("help.licences")}
        </a>
      </p>
    </Dialog>
  );
}
