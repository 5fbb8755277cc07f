import { t } from "../locales/index.js";
import { Dialog } from "../ui/Dialog.jsx";

const KEYS = {
  A: "a",
  B: "b",
  C: "c",
  D: "d",
  E: "e",
  F: "f",
  N: "n",
  "␣": "space",
  "← →": "arrows",
  "?": "help",
};

export function Help() {
  return (
    <Dialog title={t("help")}>
      <p>{t("help.intro")}</p>
      <p>{t("help.pointer")}</p>
      <dl class="keys">
        {Object.entries(KEYS).map(([key, name]) => (
          <div key={name}>
            <dt>
              <kbd>{name === "space" ? t("spaceBar") : key}</kbd>
            </dt>
            <dd>{t(`key.${name}`)}</dd>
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
