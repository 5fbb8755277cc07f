// What is shown and said around the game: the clock, countdowns, spoken ways and the ending.

import { useEffect, useRef } from "preact/hooks";
import { number, t, word } from "../../locales/index.js";
import { newMaze } from "../../state/setup.js";
import { Button, IconButton } from "../../ui/controls.jsx";
import { share } from "../../ui/share.jsx";
import { Figure } from "../maze/Outcome.jsx";
import { match } from "./match.js";
import { bestResult } from "./records.js";
import { nextLevel, retry } from "./rounds.js";
import { ITEM_SYMBOLS } from "./scene.js";

/** @param {number} ms */
const clockText = (ms) =>
  `${Math.floor(ms / 60_000)}:${(Math.floor((ms % 60_000) / 100) / 10).toFixed(1).padStart(4, "0")}`;
/** @param {number} count */
const starText = (count) => "★".repeat(count) + "☆".repeat(3 - count);

function Clock() {
  const state = match.value?.state.value;
  return (
    <strong role="timer">
      {clockText(state?.ending ? state.now : (match.value?.clock.value ?? 0))}
    </strong>
  );
}

export function Score() {
  const state = match.value?.state.value;
  return (
    <div class="outcome">
      <span class="figure">
        {t("time")} <Clock />
      </span>
      <Figure label={t("play.moves")} value={state ? state.route.length - 1 : 0} />
    </div>
  );
}

export function Countdowns() {
  const { effects = {}, ending } = match.value?.state.value ?? {};
  return (
    <ul class="countdowns">
      {Object.entries(ending ? {} : effects).map(([item, ms]) => (
        <li key={item} style={{ background: `var(--${item})` }}>
          {ITEM_SYMBOLS[item]} {t(`legend.${item}`)} {(ms / 1000).toFixed(1)}
        </li>
      ))}
    </ul>
  );
}

/** For screen readers. The count of moves makes each announcement differ from the last. */
export function Spoken() {
  const state = match.value?.state.value;
  if (!state) return <p class="unseen spoken" aria-live="polite" />;
  const { ways, route, hint, ending } = state;
  const named = (/** @type {typeof ways} */ some) =>
    some.map(({ compass }) => t(`compass.${compass}`)).join(t("comma"));
  const words = [
    ways.length === 1 && route.length > 1 && route.at(-2) === ways[0].cell && t("spoken.deadEnd"),
    t("spoken.open", { ways: named(ways) }),
    hint.length > 0 &&
      t("spoken.hint", { ways: named(ways.filter(({ cell }) => cell === hint[0])) }),
  ];
  return (
    <p class="unseen spoken" aria-live="polite">
      {ending ? t(`ending.${ending}`) : words.filter(Boolean).join(" ")}{" "}
      {t("spoken.moves", { count: route.length - 1 })}
    </p>
  );
}

/** @param {{game: import("./match.js").Match, state: import("./match.js").GameState}} props */
function Ending({ game, state: { ending, stars, now, route } }) {
  const card = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => card.current?.querySelector("button")?.focus(), []);
  const moves = route.length - 1;
  const record = bestResult(game.id);
  const boast = () =>
    share(t("boast", { stars: starText(stars), time: clockText(now), count: moves }));
  return (
    <div class="ending" ref={card}>
      <div>
        <h2>
          {t(`ending.${ending}`)}{" "}
          {ending === "won" && (
            <span class="stars" role="img" aria-label={t("stars", { count: stars })}>
              {starText(stars)}
            </span>
          )}
        </h2>
        {ending === "won" && (
          <p class="hint">
            {t("compared", { yours: number(moves), best: number(game.best.length - 1) })}{" "}
            {record &&
              t(game.isRecord ? "newRecord" : "oldRecord", {
                time: clockText(record.ms),
                stars: starText(record.stars),
              })}
          </p>
        )}
      </div>
      <div class="row">
        {ending === "won" && (
          <Button kind="primary" onClick={nextLevel}>
            {t("next")}
          </Button>
        )}
        <Button kind={ending === "won" ? "" : "primary"} onClick={retry}>
          {t("retry")}
        </Button>
        {ending === "won" && <Button onClick={boast}>{t("share")}</Button>}
        {ending === "stuck" && game.keys.game !== "adventure" && (
          <Button onClick={() => game.act("undo")}>{t("undo")}</Button>
        )}
      </div>
    </div>
  );
}

export function Footer() {
  const game = match.value;
  const [state, problem] = [game?.state.value, game?.problem.value];
  if (problem) {
    return (
      <div class="ending">
        <p role="alert" class="failure">
          {word(problem)}
        </p>
        <Button kind="primary" onClick={newMaze}>
          {t("newMaze")}
        </Button>
      </div>
    );
  }
  if (game && state?.ending) return <Ending game={game} state={state} />;
  const how = matchMedia("(hover: hover)").matches ? "how.keys" : "how.touch";
  return (
    <div class="ending">
      <p class="hint">{t(game?.isPaused.value && game.clock.peek() > 0 ? "resumed" : how)}</p>
      <div class="row">
        <IconButton
          kind=""
          icon="undo"
          showsLabel
          label={t("undo")}
          disabled={game?.keys.game === "adventure"}
          onClick={() => game?.act("undo")}
        />
        <IconButton
          kind=""
          icon="hint"
          showsLabel
          label={t("hint")}
          onClick={() => game?.act("hint")}
        />
        <IconButton kind="" icon="shuffle" showsLabel label={t("retry")} onClick={retry} />
      </div>
    </div>
  );
}
