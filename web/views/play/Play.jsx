import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Stage } from "../../canvas/Stage.jsx";
import catalogue from "../../generated/catalogue.json";
import { addTexts, t } from "../../locales/index.js";
import texts from "../../locales/play.json";
import { change, keys } from "../../state/session.js";
import { Button, Check, Segments, Select } from "../../ui/controls.jsx";
import { Layout } from "../../ui/Layout.jsx";
import { Swatches } from "../../ui/Swatches.jsx";
import { useShortcuts } from "../../ui/shortcuts.js";
import { bound, boundSwitch } from "../maze/binding.js";
import { solverChoices, worded } from "../maze/choices.js";
import { MazeControls } from "../maze/MazeControls.jsx";
import { Countdowns, Footer, Score, Spoken } from "./Hud.jsx";
import { attachTouch, onMoveKey } from "./input.js";
import { match } from "./match.js";
import { followMaze, playDaily, retry } from "./rounds.js";
import { animate, ITEM_SYMBOLS, playScene } from "./scene.js";

addTexts(texts);

const undo = () => match.value?.act("undo");
const SHORTCUTS = {
  u: undo,
  Backspace: undo,
  h: () => match.value?.act("hint"),
  r: retry,
  f: () => change({ view: undefined }),
};
const WALKERS = catalogue.solvers.filter(({ group }) => group === "walking").map(({ id }) => id);

/** @param {import("../../canvas/surface.js").Surface} surface */
function attach(surface) {
  attachTouch(surface);
  return animate(surface);
}

/** Other people's scripts read this attribute. */
function tellBody() {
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

function listenForMoves() {
  addEventListener("keydown", onMoveKey);
  return () => removeEventListener("keydown", onMoveKey);
}

/** After a choice from a list, the arrow keys should move the player and not the list. @param {Event} event */
function releaseKeys({ target }) {
  if (target instanceof HTMLSelectElement && target.matches(":hover")) target.blur();
}

function GameControls() {
  const rivals = solverChoices()
    .filter(({ value }) => WALKERS.includes(value))
    .map((choice) => ({ ...choice, group: undefined }));
  const isAdventure = keys.value.game === "adventure";
  return (
    <>
      <h2>{t("view.play")}</h2>
      <Segments
        label={t("game")}
        hidesLabel
        choices={worded("game", ["plain", "adventure"])}
        {...bound("game", "plain")}
      />
      <p class="hint">{t(isAdventure ? "game.adventure.about" : "game.plain.about")}</p>
      <Check label={t("fog")} {...boundSwitch("fog")} />
      <Check label={t("oneway")} {...boundSwitch("oneway")} />
      <Select
        label={t("rival")}
        choices={[{ value: "", label: t("rival.none") }, ...rivals]}
        {...bound("rival", "")}
      />
      <Button onClick={playDaily}>{t("daily")}</Button>
    </>
  );
}

function PlayLegend() {
  const isWon = match.value?.state.value?.ending === "won";
  if (isWon) return <Swatches kinds={["yours", "bestRoute"]} />;
  const kinds =
    keys.value.game === "adventure" ? ["fast", "slow", "invisible", "guard"] : ["you", "goal"];
  return <Swatches kinds={keys.value.rival ? [...kinds, "rival"] : kinds} symbols={ITEM_SYMBOLS} />;
}

export default function Play() {
  useShortcuts(SHORTCUTS);
  useEffect(listenForMoves, []);
  useEffect(tellBody, []);
  useEffect(() => {
    addEventListener("change", releaseKeys);
    return () => removeEventListener("change", releaseKeys);
  }, []);
  useEffect(followMaze, []);
  const controls = (
    <>
      <GameControls />
      <MazeControls />
    </>
  );
  return (
    <Layout controls={controls} footer={<Footer />}>
      <Score />
      <Stage scene={playScene} label={t("play.canvas")} attach={attach} takesKeys>
        <Countdowns />
      </Stage>
      <PlayLegend />
      <Spoken />
    </Layout>
  );
}
