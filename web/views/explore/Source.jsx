// The running algorithm's real source, with its line marked.

import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { translated } from "../../locales/comments.js";
import { t } from "../../locales/index.js";
import { useAnswer } from "../../ui/jobs.jsx";
import { useComments, yieldLines } from "./listing.js";
import { algorithm, current } from "./running.js";

const currentLine = computed(() => current.value?.line);

export function Source() {
  const source = useAnswer("source", { algorithm: algorithm.value.id });
  const comments = useComments();
  const box = useRef(/** @type {HTMLOListElement | null} */ (null));
  const line = currentLine.value;
  useEffect(() => {
    // Not scrollIntoView, which would move the whole panel as well, and any page that embeds it.
    const [list, highlighted] = [box.current, box.current?.querySelector("li[aria-current]")];
    if (!list || !(highlighted instanceof HTMLElement)) return;
    const observer = new ResizeObserver(() => {
      const spare = Math.max(0, list.clientHeight - highlighted.offsetHeight);
      const [least, most] = [
        highlighted.offsetTop - 0.8 * spare,
        highlighted.offsetTop - 0.2 * spare,
      ];
      list.scrollTop = Math.min(Math.max(list.scrollTop, least), most);
    });
    observer.observe(list); // it calls at once, and again when a phone's sheet opens
    return () => observer.disconnect();
  }, [line, source, comments]);
  const lines = source?.lines ?? [];
  const texts = lines.map((pieces) => pieces.map(([, text]) => text).join(""));
  const dimmed = yieldLines.value === "dimmed" ? source?.eventLines : [];
  /** @param {string} kind @param {string} text */
  const worded = (kind, text) =>
    kind === "comment" || kind === "string" ? translated(text, comments) : text;
  return (
    <ol
      class="source"
      ref={box}
      tabIndex={0}
      aria-label={source?.file ?? t("tab.code")}
      translate={false}
      style={{ "--columns": Math.max(1, ...texts.map((text) => text.length)) }}
    >
      {lines.map((pieces, index) => (
        <li
          key={index}
          class={dimmed?.includes(index + 1) ? "dimmed" : undefined}
          aria-current={index + 1 === line ? "step" : undefined}
          style={{ "--indent": texts[index].search(/\S|$/) }}
        >
          {pieces.map(([kind, text]) =>
            kind ? <span class={kind}>{worded(kind, text)}</span> : text,
          )}
        </li>
      ))}
    </ol>
  );
}
