// How a game ended.

import { number, t } from "../../locales/index.js";
import { bestResult } from "./progress.js";
import { clockText, endingText, raceText, starText } from "./results.js";

/** @import {GameState} from "../../engine/protocol.js" */

/** @param {{game: import("./match.js").Match, state: GameState}} props */
export function Result({ game, state: { ending, stars, moves, now } }) {
  const ghostMs = game.terms.value?.ghostMs ?? null;
  const isHinted = stars < 3 && moves <= (game.terms.value?.mostMoves ?? 0);
  const record = bestResult(game);
  return (
    <div class="result">
      <h2>
        {endingText(ending ?? "", game.keys.rival)}{" "}
        {ending === "won" && (
          <span class="stars popping" role="img" aria-label={t("stars", { count: stars })}>
            {[...starText(stars)].map((star, index) => (
              <span key={index} class={index < stars ? "earned" : undefined}>
                {star}
              </span>
            ))}
          </span>
        )}
      </h2>
      {ending === "won" && (
        <p>
          {ghostMs !== null && <strong class="race">{raceText(now, ghostMs)}</strong>}{" "}
          {t("compared", { yours: number(moves), best: number(game.best.length - 1) })}{" "}
          {isHinted && `${t("hinted")} `}
          {record &&
            t(game.isRecord ? "newRecord" : "oldRecord", {
              time: clockText(record.ms),
              stars: starText(record.stars),
            })}
        </p>
      )}
    </div>
  );
}
