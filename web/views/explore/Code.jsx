// The running algorithm's real source, its live stack or queue, and its card.

import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../locales/index.js";
import { generatorOf, solverOf } from "../../state/keys.js";
import { placeOf, run } from "../../state/run.js";
import { useAnswer } from "../../ui/jobs.jsx";
import { followSteps, inspection, pointedItem } from "./inspection.js";
import { moment } from "./playback.js";
import { pointed } from "./pointer.js";
import { brief, scoreText } from "./scores.js";
import { sentence } from "./sentence.js";

const algorithm = computed(() =>
  (moment.value.isCarving ? generatorOf : solverOf)(run.value?.keys ?? {}),
);
const current = computed(() =>
  inspection.value?.algorithm === algorithm.value.id ? inspection.value : null,
);
const litLine = computed(() => current.value?.line);

function Source() {
  const source = useAnswer("source", { algorithm: algorithm.value.id });
  const box = useRef(/** @type {HTMLOListElement | null} */ (null));
  const line = litLine.value;
  useEffect(() => {
    // Not scrollIntoView, which would move the whole panel as well.
    const [list, lit] = [box.current, box.current?.querySelector("li[aria-current]")];
    if (!list || !(lit instanceof HTMLElement)) return;
    const observer = new ResizeObserver(() => {
      const below = lit.offsetTop + lit.offsetHeight + 40 - list.clientHeight;
      list.scrollTop = Math.min(Math.max(list.scrollTop, below), lit.offsetTop - 20);
    });
    observer.observe(list); // it calls at once, and again when a phone's sheet opens
    return () => observer.disconnect();
  }, [line, source]);
  const lines = source?.lines ?? [];
  return (
    <ol
      class="source"
      ref={box}
      tabIndex={0}
      aria-label={source?.file ?? t("tab.code")}
      translate={false}
    >
      {lines.map((pieces, index) => (
        <li
          key={index}
          aria-current={index + 1 === line ? "step" : undefined}
          style={{
            "--indent": pieces
              .map(([, text]) => text)
              .join("")
              .search(/\S|$/),
          }}
        >
          {pieces.map(([kind, text]) => (kind ? <span class={kind}>{text}</span> : text))}
        </li>
      ))}
    </ol>
  );
}

/** @param {import("../../engine/protocol.js").HeldItem | null} item */
const pointAt = (item) => () => {
  pointedItem.value = item;
};

function Holder() {
  if (!current.value?.holder) return null;
  const { holder, count, items, geometry, step } = current.value;
  return (
    <div class="holder" data-step={step}>
      <h3>{t(`holder.${holder}`, { count })}</h3>
      <ol>
        {items.map((item, index) => {
          const places = item.cells
            .map((cell) => placeOf(geometry, cell))
            .join(item.isArea ? " – " : " | ");
          return (
            <li key={index}>
              <button
                type="button"
                class="plain"
                onPointerEnter={pointAt(item)}
                onFocus={pointAt(item)}
                onPointerLeave={pointAt(null)}
                onBlur={pointAt(null)}
                onClick={pointAt(item)}
              >
                {item.call ? `${item.call}(${places})` : places}
                {item.priority !== undefined && <b>{brief(item.priority)}</b>}
              </button>
            </li>
          );
        })}
        {count > items.length && <li>…</li>}
      </ol>
    </div>
  );
}

function Sentence() {
  const score = current.value?.scores[pointed.value];
  return (
    <p class="sentence">
      {sentence()}
      {score && <span class="unseen score">{scoreText(score)}</span>}
    </p>
  );
}

function Card() {
  const entry = algorithm.value;
  const promises =
    "perfect" in entry
      ? /** @type {const} */ (["perfect", "connected"]).filter((name) => entry[name])
      : /** @type {const} */ (["cheapest", "shortest", "complete"]).filter((name) => entry[name]);
  return (
    <div class="card">
      <h3>{t(`name.${entry.id}`)}</h3>
      <p>{t(`idea.${entry.id}`)}</p>
      <p>
        {t(`promise.${promises[0] ?? "none"}`)}{" "}
        {t("complexity", { time: entry.time, memory: entry.memory })}
      </p>
    </div>
  );
}

export function Code() {
  useEffect(followSteps, []);
  return (
    <>
      <Card />
      <Source />
      <Sentence />
      <Holder />
    </>
  );
}
