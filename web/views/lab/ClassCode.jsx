// A student's code beside its row, opened at the line that failed.

import { useEffect, useRef } from "preact/hooks";
import { t } from "../../locales/index.js";
import { QUIETLY, useFollowing, useJob } from "../../ui/jobs.jsx";
import { Failure } from "../../ui/problems.jsx";
import { readCode } from "./classes.js";

const LINES_EACH_WAY = 2000;

/** @param {{text: string, name: string, line: number}} props */
function Listing({ text, name, line }) {
  const listRef = useRef(/** @type {HTMLOListElement | null} */ (null));
  useEffect(() => {
    const list = listRef.current;
    const wrong = list?.querySelector("[aria-current]");
    if (list && wrong instanceof HTMLElement)
      list.scrollTop = wrong.offsetTop - list.clientHeight / 2;
    list?.scrollIntoView({ block: "nearest" });
  }, []);
  const first = Math.max(1, line - LINES_EACH_WAY);
  const lines = text.split(/\r\n?|\n/);
  const shown = lines.slice(first - 1, line + LINES_EACH_WAY);
  const label = t("class.codeOf", { name });
  return (
    <ol
      class="listing code-box"
      ref={listRef}
      start={first}
      tabIndex={0}
      aria-label={label}
      translate={false}
    >
      {shown.map((each, at) => (
        <li key={at} aria-current={first + at === line || undefined}>
          {each}
        </li>
      ))}
      {lines.length > line + LINES_EACH_WAY && <li>…</li>}
    </ol>
  );
}

/** @param {{id: string, name: string, failed?: import("../../engine/protocol.js").Problem | null}} props */
export function ClassCode({ id, name, failed }) {
  const { file = "", line = Number(failed?.values?.line) || 0 } = failed ?? {};
  const reading = useJob(
    (/** @type {string[]} */ [id, name, file], { ask }) => readCode(id, name, file, ask),
    QUIETLY,
  );
  const { result, problem } = useFollowing(reading, [id, name, file]);
  if (result === undefined) return <Failure problem={problem} />;
  return <Listing text={result} name={file || name} line={line} />;
}
