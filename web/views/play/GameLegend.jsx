import { t } from "../../locales/index.js";
import { run } from "../../state/run.js";
import { IconButton } from "../../ui/controls.jsx";
import { gridLegend, Swatches } from "../../ui/Swatches.jsx";
import { canVibrate, sound, toggle, vibration } from "./feedback.js";
import { match } from "./match.js";
import { ITEM_SYMBOLS } from "./scene.js";
import { FACE, PUPILS, SPRITES } from "./sprites.js";

/** @param {{look: import("./sprites.js").Sprite}} props */
function SpriteIcon({ look: { colour, body, face, pupils } }) {
  return (
    <svg class="portrait" viewBox="-13 -14 26 26" aria-hidden="true">
      <path d={body} fill={`var(--${colour})`} />
      <path d={face} fill={FACE} />
      <path d={pupils} fill={PUPILS} />
    </svg>
  );
}

/** Only one floor is on show, so say which has the goal. */
function goalLabel() {
  const game = match.value;
  const goal = game?.terms.value && game.best.at(-1);
  if (!game?.keys.floors || typeof goal !== "number") return undefined;
  return t("legend.goalOn", { floor: game.geometry.floorOf(goal) + 1 });
}

function Legend() {
  const signs = gridLegend(run.value?.geometry);
  if (match.value?.state.value?.ending === "won")
    return <Swatches kinds={["yours", "bestRoute", ...signs]} />;
  const { game, rival } = run.value?.keys ?? {};
  const terms = match.value?.terms.value;
  const hasGhost = typeof terms?.ghostMs === "number";
  const spriteNames = ["you", rival, hasGhost && "ghost", terms?.guards && "guard"].filter(
    (name) => typeof name === "string",
  );
  const items = game === "adventure" ? Object.keys(ITEM_SYMBOLS) : [];
  const rivalLabel = rival && (
    <span class="named">
      {t(`rival.${rival}`)} <small>{t(`name.${rival}`)}</small>
    </span>
  );
  return (
    <Swatches
      kinds={[...spriteNames, "goal", ...items, ...signs]}
      labels={{ goal: goalLabel(), [rival]: rivalLabel }}
      keys={run.value?.maze?.keys}
      symbols={ITEM_SYMBOLS}
      pictures={Object.fromEntries(
        spriteNames.map((name) => [name, <SpriteIcon key={name} look={SPRITES[name]} />]),
      )}
    />
  );
}

/** @param {{name: "sound" | "vibration", setting: typeof sound}} props */
function Switch({ name, setting }) {
  const isOn = setting.value === "on";
  return (
    <IconButton
      icon={isOn ? name : `${name}Off`}
      label={t(name)}
      pressed={isOn}
      onClick={() => toggle(setting)}
    />
  );
}

/** The legend and the switches. A phone has them in its sheet of options. */
export function LegendRow() {
  return (
    <div class="legend-row bar wraps">
      <Legend />
      <Switch name="sound" setting={sound} />
      {canVibrate && <Switch name="vibration" setting={vibration} />}
    </div>
  );
}
