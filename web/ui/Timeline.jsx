import { useState } from "preact/hooks";
import { number, t } from "../locales/index.js";
import { mediaQuery } from "../state/appearance.js";
import { IconButton } from "./controls.jsx";

/** Too narrow for one row: the jumps and the speed are then in a second, behind a button. */
const isNarrow = mediaQuery("(max-width: 719px)");

/**
 * @param {object} props
 * @param {import("../replay/player.js").Player} props.player
 * @param {number} [props.split] the step at which carving ends and solving begins
 * @param {import("preact").ComponentChildren} [props.children] more buttons
 */
export function Timeline({ player, split, children }) {
  const [step, length] = [player.shown, player.reel.length()];
  const isPlaying = player.isPlaying.value;
  const share = `${(100 * (split ?? 0)) / Math.max(1, length)}%`;
  const rate = player.stepsPerSecond;
  const count = rate < 1 ? Number(rate.toPrecision(1)) : Math.round(rate);
  const pace = t(count === 1 ? "stepASecond" : "stepsASecond", { count });
  const phase = step <= (split ?? 0) ? "carving" : "solving";
  const isOver = step >= length && player.reel.isWhole();
  const isEmpty = length === 0 && !isPlaying;
  const [showsMore, setShowsMore] = useState(false);
  const toStart = (
    <IconButton
      icon="first"
      label={t("toStart")}
      disabled={isEmpty}
      onClick={() => player.seek(0)}
    />
  );
  const jumps = (
    <>
      {children}
      <IconButton
        icon="last"
        label={t("toEnd")}
        onClick={() => player.seek(Number.POSITIVE_INFINITY)}
      />
    </>
  );
  const speed = (
    <div class="speed">
      <input
        type="range"
        aria-label={t("speed")}
        aria-valuetext={pace}
        min="-10"
        max="4"
        value={player.speed.value}
        onInput={(event) => {
          player.speed.value = event.currentTarget.valueAsNumber;
        }}
      />
      <span>{pace}</span>
    </div>
  );
  return (
    <div class="timeline bar">
      <div class="transport bar">
        {!isNarrow.value && toStart}
        <IconButton
          icon="back"
          label={t("stepBack")}
          disabled={isEmpty}
          onClick={() => player.stepBy(-1)}
        />
        <IconButton
          kind="primary"
          icon={isPlaying ? "pause" : "play"}
          label={t(isPlaying ? "pause" : "playRun")}
          disabled={isEmpty}
          onClick={() => player.toggle()}
        />
        <IconButton
          icon="forward"
          label={t("stepForward")}
          disabled={isEmpty}
          onClick={() => player.stepBy(1)}
        />
        {!isNarrow.value && jumps}
      </div>
      <div class={split ? "scrubber split" : "scrubber"} style={{ "--split": share }}>
        <input
          type="range"
          aria-label={t("timeline")}
          min="0"
          max={length}
          disabled={isEmpty}
          value={step}
          onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
        />
        <div class="phases bar spread">
          <span class="phase">{split !== undefined && t(isOver ? "finished" : phase)}</span>
          <span class="step-count">
            {t("stepOf", { step: number(step), length: number(length) })}
          </span>
        </div>
      </div>
      {isNarrow.value ? (
        <IconButton
          icon={showsMore ? "close" : "more"}
          kind="quiet plain"
          label={t("timeline.more")}
          pressed={showsMore}
          onClick={() => setShowsMore(!showsMore)}
        />
      ) : (
        speed
      )}
      {isNarrow.value && showsMore && (
        <div class="timeline-more">
          {toStart}
          {jumps}
          {speed}
        </div>
      )}
    </div>
  );
}
