// The buttons once a game has ended.

import { useEffect, useRef } from "preact/hooks";
import { t } from "../../locales/index.js";
import { IconButton } from "../../ui/controls.jsx";
import { retry } from "./rounds.js";
import { WinActions } from "./WinActions.jsx";

/** @import {GameState} from "../../engine/protocol.js" */

/** @param {{game: import("./match.js").Match, state: GameState}} props */
export function Ending({ game, state: { ending } }) {
  const card = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    // A rival may win while a field is being typed in.
    if (!document.activeElement?.matches("input, select"))
      card.current?.querySelector("button")?.focus();
  }, []);
  return (
    <div class="ending row centred" ref={card}>
      {ending === "won" ? (
        <WinActions game={game} />
      ) : (
        <IconButton kind="primary" icon="first" showsLabel label={t("retry")} onClick={retry} />
      )}
      {ending === "stuck" && game.keys.game !== "adventure" && (
        <IconButton
          kind=""
          icon="undo"
          showsLabel
          label={t("undo")}
          onClick={() => game.act("undo")}
        />
      )}
    </div>
  );
}
