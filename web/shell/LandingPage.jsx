// The landing page: an animated maze, what the site is for, and a way into each tab.

import { useEffect } from "preact/hooks";
import { Canvas } from "../canvas/Canvas.jsx";
import texts from "../locales/door.json";
import { addTexts, t } from "../locales/index.js";
import { run } from "../state/run.js";
import { IconButton } from "../ui/controls.jsx";
import { opener } from "../ui/Dialog.jsx";
import { Icon } from "../ui/icons.jsx";
import { NoticePlace } from "../ui/NoticePlace.jsx";
import { timelineKeys, useGuide } from "../ui/shortcuts.js";
import { ACTIONS } from "../views/explore/actions.jsx";
import { followRun, moment, player, replayOnArrival } from "../views/explore/playback.js";
import { exploreScene } from "../views/explore/scene.js";
import { openTab, TAB_ICONS } from "./Tabs.jsx";

addTexts(texts);

const GUIDE = { rules: ["door.purpose"], shortcuts: [...ACTIONS, ...timelineKeys(player)] };

/** Make and Learn show the maze from the start of its carving. @param {string} tab */
function enter(tab) {
  if (tab === "explore" || tab === "learn") replayOnArrival();
  openTab(tab);
}

/** Only colours are drawn here. Numbers and marks would need a legend. */
function plainColourScene() {
  const scene = exploreScene();
  return scene && { ...scene, hasSymbols: false, drawOver: undefined };
}

function caption() {
  if (moment.value.isCarving) return t("door.carving");
  if (!player.isAtEnd) return t("door.solving");
  const { reason, moves } = run.value?.solution ?? {};
  return reason ? t(`failure.${reason}`) : t("door.solved", { count: moves ?? 0 });
}

function Caption() {
  const isPlaying = player.isPlaying.value;
  return (
    <div class="door-caption row">
      <IconButton
        icon={isPlaying ? "pause" : player.isAtEnd ? "shuffle" : "play"}
        label={t(isPlaying ? "pause" : "playRun")}
        onClick={() => player.toggle()}
      />
      <p>{caption()}</p>
      <IconButton icon="gallery" label={t("gallery")} showsLabel onClick={opener("gallery")} />
    </div>
  );
}

export function LandingPage() {
  useGuide(GUIDE);
  useEffect(followRun, []);
  return (
    <main class="door">
      <h2>{t("door.purpose")}</h2>
      <ul class="ways">
        {Object.entries(TAB_ICONS).map(([tab, icon]) => (
          <li key={tab}>
            <button type="button" data-way={tab} onClick={() => enter(tab)}>
              <Icon name={icon} />
              <strong>{t(`view.${tab}`)}</strong>
              <span>{t(`door.${tab}.about`)}</span>
            </button>
          </li>
        ))}
      </ul>
      <div class="middle column">
        <div class="stage column">
          <Canvas scene={plainColourScene} label={t("door.canvas")} />
        </div>
        <NoticePlace />
        <Caption />
      </div>
    </main>
  );
}
