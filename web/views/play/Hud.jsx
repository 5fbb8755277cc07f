// What is shown and said around the game: the score and the spoken ways.

import { t } from "../../locales/index.js";
import { lockName } from "../../ui/KeyIcon.jsx";
import { Figure } from "../maze/Outcome.jsx";
import { foundText } from "./KeyRing.jsx";
import { match, stairIn } from "./match.js";
import { clockText, endingText } from "./results.js";

/** @import {GameState} from "../../engine/protocol.js" */

/** @param {GameState} state */
export const floorText = ({ floor }) =>
  t("floorOf", { floor: floor + 1, count: match.value?.keys.floors ?? 1 });

/** @param {GameState} state @param {GameState["ways"][number]} way */
function wayText({ route }, { cell, kind, compass }) {
  if (kind === "stair") return t(cell > route[route.length - 1] ? "way.up" : "way.down");
  const direction = t(`compass.${compass}`);
  return kind === "seam" ? t("way.seam", { direction }) : direction;
}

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
        <span class="unseen">{t("time")}</span> <Clock />
      </span>
      <Figure label={t("play.moves")} value={state?.moves ?? 0} />
    </div>
  );
}

/** For screen readers. The count of moves makes each announcement differ from the last. */
export function Announcements() {
  const state = match.value?.state.value;
  if (!state) return <p class="unseen spoken" aria-live="polite" />;
  const { ways, shutDoors, route, hint, ending } = state;
  const named = (/** @type {typeof ways} */ some) =>
    some.map((way) => wayText(state, way)).join(t("comma"));
  const isOnlyBack = ways.length === 1 && route.length > 1 && route.at(-2) === ways[0].cell;
  const words = [
    stairIn(state) && t("spoken.floor", { floor: floorText(state) }),
    foundText(state),
    isOnlyBack && shutDoors.length === 0 && t("spoken.deadEnd"),
    ...shutDoors.map((door) => t("spoken.door", { way: named([door]), lock: lockName(door.lock) })),
    t("spoken.open", { ways: named(ways) }),
    state.isCutOff && t("cutOff"),
    hint.length > 0 &&
      t("spoken.hint", { ways: named(ways.filter(({ cell }) => cell === hint[0])) }),
  ];
  return (
    <p class="unseen spoken" aria-live="polite">
      {ending ? endingText(ending, match.value?.keys.rival) : words.filter(Boolean).join(" ")}{" "}
      {t("spoken.moves", { count: state.moves })}
    </p>
  );
}
