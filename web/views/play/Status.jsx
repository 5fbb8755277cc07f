// Beside the maze: the keys held, and the one message that matters now.

import { number, t } from "../../locales/index.js";
import { change } from "../../state/setup.js";
import { Button } from "../../ui/controls.jsx";
import { doorText, foundText, KeyRing } from "./KeyRing.jsx";
import { match, stairIn } from "./match.js";
import { bestResult } from "./progress.js";
import { Result } from "./Result.jsx";
import { clockText, starText } from "./results.js";
import { nextLevel } from "./rounds.js";
import { ITEM_SYMBOLS } from "./scene.js";

/** @import {GameState} from "../../engine/protocol.js" */
/** @import {Match} from "./match.js" */

const inputKind = () => (matchMedia("(hover: hover)").matches ? "keys" : "touch");

/** What there is to play for, after how to begin or carry on. @param {{game: Match}} props */
function Aim({ game }) {
  const [terms, record] = [game.terms.value, bestResult(game)];
  const isPlayed = game.inputs.value.length > 0;
  const ghostMs = terms?.ghostMs ?? null;
  return (
    <p class="aim">
      {isPlayed ? game.isPaused.value && t("resumed") : !record && t(`how.${inputKind()}`)}{" "}
      {ghostMs !== null && <strong>{t("ghost.time", { time: clockText(ghostMs) })}</strong>}{" "}
      {terms && t("aim", { count: number(terms.mostMoves) })}{" "}
      {record && (
        <strong>
          {t("oldRecord", { time: clockText(record.ms), stars: starText(record.stars) })}
        </strong>
      )}
    </p>
  );
}

/** A link without `guards` keeps the game that it always gave, which may have none. @param {{game: Match}} props */
function NoGuards({ game }) {
  const hasNoRoom = game.keys.guards === "1";
  return (
    <>
      <p>{t(hasNoRoom ? "guards.noRoom" : "guards.none")}</p>
      {hasNoRoom ? (
        <Button onClick={nextLevel}>{t("guards.larger")}</Button>
      ) : (
        <Button onClick={() => change({ guards: "1" })}>{t("guards.add")}</Button>
      )}
    </>
  );
}

/** @param {{effects: GameState["effects"]}} props */
const Countdowns = ({ effects }) => (
  <ul class="countdowns row wraps">
    {Object.entries(effects).map(([item, ms]) => (
      <li key={item} style={{ background: `var(--${item})` }}>
        {ITEM_SYMBOLS[item]} {t(`legend.${item}`)} {(ms / 1000).toFixed(1)}
      </li>
    ))}
  </ul>
);

/** The most urgent comes first. @param {{game: Match, state: GameState}} props */
function Message({ game, state }) {
  const isPlayed = game.inputs.value.length > 0;
  if (state.isCutOff) return <p class="caution">{t("cutOff")}</p>;
  const news = doorText(state) || foundText(state) || (stairIn(state) && t(`stair.${inputKind()}`));
  if (news) return <strong>{news}</strong>;
  if (Object.keys(state.effects).length > 0) return <Countdowns effects={state.effects} />;
  if (!isPlayed && game.keys.game === "adventure" && game.terms.value?.guards === 0)
    return <NoGuards game={game} />;
  return <Aim game={game} />;
}

export function Status() {
  const game = match.value;
  const state = game?.state.value;
  return (
    <div class="game-status row">
      {!state?.ending && <KeyRing />}
      {game && state && !state.ending && <Message game={game} state={state} />}
      {game && state?.ending && <Result game={game} state={state} />}
    </div>
  );
}
