import { effect, untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Stage } from "../../canvas/Stage.jsx";
import catalogue from "../../generated/catalogue.json";
import { addTexts, t, worded } from "../../locales/index.js";
import texts from "../../locales/play.json";
import { goTo } from "../../state/address.js";
import { preview } from "../../state/firstLink.js";
import { isRound, without } from "../../state/keys.js";
import { change, controlKeys } from "../../state/setup.js";
import { Button, Check, Segments, Select } from "../../ui/controls.jsx";
import { hasSheets, Layout } from "../../ui/Layout.jsx";
import { useGuide } from "../../ui/shortcuts.js";
import { bound, boundSwitch, whyNot } from "../maze/binding.js";
import { classicFirst } from "../maze/choices.js";
import { MazeControls } from "../maze/MazeControls.jsx";
import { today } from "./days.js";
import { ignoreSecondTaps } from "./doubleTap.js";
import { Footer } from "./Footer.jsx";
import { colourByWorld, GameBar, Milestone } from "./GameBar.jsx";
import { LegendRow } from "./GameLegend.jsx";
import { attachTouch, listenForMoves, takeStair } from "./gameInput.js";
import { Announcements } from "./Hud.jsx";
import { match, playOptions } from "./match.js";
import { animate } from "./motion.js";
import { followMaze, playDay, retry } from "./rounds.js";
import { Status } from "./Status.jsx";
import { playScene } from "./scene.js";
import "../../styles/play.css";

addTexts(texts);

const GUIDE = {
  rules: [
    "rule.aim",
    "rule.touch",
    "rule.kinds",
    "rule.locks",
    "rule.options",
    "rule.ghost",
    "rule.saving",
  ],
  shortcuts: [
    { keys: ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", ..."wasd"], about: "key.move" },
    { keys: [..."qezc"], about: "key.slant" },
    { keys: ["Shift"], about: "key.run" },
    { keys: [" ", "x"], about: "key.stair", run: takeStair },
    { keys: ["u", "Backspace"], about: "key.takeBack", run: () => match.value?.act("undo") },
    { keys: ["h"], about: "key.hint", run: () => match.value?.act("hint") },
    { keys: ["r"], about: "key.retry", run: retry },
    { keys: ["f"], about: "key.leaveGame", run: () => goTo("explore") },
  ],
};
/** The game takes no account of rough ground, and begins at the first entrance. */
const UNUSED = ["terrain", "entrances"];
const WALKERS = classicFirst(catalogue.solvers)
  .filter(({ walks }) => walks)
  .map(({ id }) => id);

/** What has not been seen is not drawn, so the fog lies behind the canvas. @param {import("../../canvas/surface.js").Surface} surface */
const followFog = ({ canvas }) =>
  effect(() => {
    const game = match.value;
    canvas.classList.toggle("foggy", Boolean(game?.seen) && game?.state.value?.ending !== "won");
  });

/** The camera is aimed at a link's preview as it will be at the game. @param {import("../../canvas/surface.js").Surface} surface */
const framePreview = (surface) =>
  effect(() => {
    if (!preview.value) return;
    const { geometry, entrances } = preview.value;
    surface.show(untracked(playScene));
    surface.frameOn([geometry.x[entrances[0]], geometry.y[entrances[0]]]);
  });

/** @param {import("../../canvas/surface.js").Surface} surface */
function attach(surface) {
  attachTouch(surface);
  const stops = [
    animate(surface),
    colourByWorld(surface),
    followFog(surface),
    framePreview(surface),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Other people's scripts read this attribute. */
function publishGameState() {
  const { dataset } = document.body;
  const stop = effect(() => {
    const state = match.value?.state.value;
    if (state) dataset.play = state.ending ? (state.ending === "won" ? "won" : "lost") : "playing";
    else delete dataset.play;
  });
  return () => {
    stop();
    delete dataset.play;
  };
}

/** The present options stay, unless they are a level's. */
function playDaily() {
  const keys = controlKeys.value;
  playDay(today.value, keys.level ? {} : playOptions(keys));
}

function GameControls() {
  const { rival } = controlKeys.value;
  const rivals = WALKERS.map((id) => ({
    value: id,
    label: t(`rival.${id}`),
    whyNot: whyNot(`rival.${id}`),
  }));
  const isAdventure = controlKeys.value.game === "adventure";
  return (
    <>
      <h2>{t("view.play")}</h2>
      <Button onClick={playDaily}>{t("daily")}</Button>
      <Segments
        label={t("game")}
        hidesLabel
        choices={worded("game", ["plain", "adventure"])}
        {...bound("game", "plain")}
        onChange={(game) =>
          change(game === "adventure" ? { game, guards: "1" } : without(["game", "guards"]))
        }
      />
      <p class="hint">{t(isAdventure ? "game.adventure.about" : "game.plain.about")}</p>
      <Check label={t("fog")} {...boundSwitch("fog")} />
      <Check label={t("oneway")} {...boundSwitch("oneway")} />
      <Select
        label={t("rival")}
        choices={[{ value: "", label: t("rival.none") }, ...rivals]}
        hint={rival && t("rival.by", { solver: t(`name.${rival}`) })}
        {...bound("rival")}
      />
    </>
  );
}

export default function Play() {
  useGuide(GUIDE);
  useEffect(listenForMoves, []);
  useEffect(ignoreSecondTaps, []);
  useEffect(publishGameState, []);
  useEffect(followMaze, []);
  const controls = (
    <>
      {hasSheets.value && <LegendRow />}
      <GameControls />
      <MazeControls omits={UNUSED} />
    </>
  );
  const bar = (
    <>
      <GameBar />
      <Status />
      {!hasSheets.value && <LegendRow />}
    </>
  );
  return (
    <Layout
      kind="game"
      hidesTabs
      folded={isRound(controlKeys.value) ? ["controls"] : []}
      controls={controls}
      footer={<Footer />}
    >
      <Stage scene={playScene} label={t("play.canvas")} attach={attach} bar={bar} takesKeys />
      <Milestone />
      <Announcements />
    </Layout>
  );
}
