import { t } from "../locales/index.js";
import { goTo, view } from "../state/address.js";
import { language, theme } from "../state/appearance.js";
import { settledKeys, setup } from "../state/setup.js";
import { IconButton } from "../ui/controls.jsx";
import { opener } from "../ui/Dialog.jsx";
import { Icon } from "../ui/icons.jsx";
import { share } from "../ui/share.jsx";

/** @type {Record<string, import("../ui/icons.jsx").IconName>} */
const VIEW_ICONS = {
  explore: "explore",
  race: "race",
  play: "game",
  trace: "camera",
  lab: "lab",
  print: "print",
};

function switchLanguage() {
  language.value = language.value === "zh" ? "en" : "zh";
}

function switchTheme() {
  theme.value = theme.value === "dark" ? "light" : "dark";
}

async function startExport() {
  if (await settledKeys()) opener("export")();
}

/** @param {{views: string[]}} props */
export function Header({ views }) {
  const showsMaze = setup.value && view.value !== "trace"; // which has a picture in its place
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" width="26" height="26" />
        <span>{t("title")}</span>
      </h1>
      <nav aria-label={t("views")}>
        {views.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={view.value === name ? "page" : undefined}
            onClick={() => goTo(name)}
          >
            <Icon name={VIEW_ICONS[name]} />
            <span>{t(`view.${name}`)}</span>
          </button>
        ))}
      </nav>
      <div class="actions">
        <IconButton icon="gallery" label={t("gallery")} showsLabel onClick={opener("gallery")} />
        <IconButton icon="open" label={t("open")} showsLabel onClick={opener("open")} />
        <IconButton
          icon="export"
          label={t("export")}
          showsLabel
          disabled={!showsMaze}
          onClick={startExport}
        />
        <IconButton
          icon="share"
          label={t("share")}
          showsLabel
          disabled={!showsMaze}
          onClick={() => share()}
        />
        <button type="button" class="quiet" title={t("otherLanguage")} onClick={switchLanguage}>
          {language.value === "zh" ? "EN" : "中"}
        </button>
        <IconButton
          icon="theme"
          label={t("theme")}
          pressed={theme.value === "dark"}
          kind="quiet plain"
          onClick={switchTheme}
        />
        <IconButton icon="help" label={t("help")} onClick={opener("help")} />
      </div>
    </header>
  );
}
