// What Python said of the student's code.

import { sentences, t, word } from "../../locales/index.js";
import { Button } from "../../ui/controls.jsx";
import { AIMS, exercise } from "./drafts.js";
import { judging, labEngine, outcome } from "./runner.js";

/** @param {import("../../engine/protocol.js").Verdict} verdict @param {boolean} [isCheck] */
function praiseOf({ kind, shortest, cheapest, perfect, path }, isCheck) {
  if (kind === "generate") return perfect ? "perfect" : "connected";
  if (!isCheck && path?.length === 0) return "noRoute";
  if (shortest) return cheapest ? "best" : "shortest";
  return cheapest ? "cheapest" : "valid";
}

/** What the exercise asks for and a valid answer lacks. @param {import("../../engine/protocol.js").Verdict} verdict */
function missedAim(verdict) {
  const kind = exercise.value === "generator" ? "generate" : "solve";
  const aim = AIMS[exercise.value];
  if (verdict.kind !== kind) return kind;
  return aim && !verdict[aim] ? aim : null;
}

export function Report() {
  const failure = labEngine.failure.value;
  if (failure) {
    return (
      <div class="report" role="alert">
        {word(failure)} <Button onClick={() => labEngine.retry()}>{t("retry")}</Button>
      </div>
    );
  }
  if (judging.isWorking)
    return (
      <p class="report">{t(labEngine.state.value === "ready" ? "lab.running" : "starting")}</p>
    );
  if (!outcome.value)
    return (
      <p class="report hint">
        <span class="for-keyboards">{t("lab.hint")}</span>
        {t("lab.kept")}
      </p>
    );
  const { verdict, isCheck, isOld } = outcome.value;
  const { valid, problem, output, mazes = 0, events } = verdict;
  // An error and what was printed are still of use while the code is being mended.
  if (isOld)
    return (
      <div class="report hint">
        <p>{t("lab.old")}</p>
        {problem && !valid && <p>{t("lab.lastTime", { problem: word(problem) })}</p>}
        {output && <pre tabIndex={0}>{output}</pre>}
      </div>
    );
  const missed = missedAim(verdict);
  return (
    <div class="report">
      {valid && (
        <p class={missed ? "verdict" : "verdict met"} role="status">
          {isCheck && t("lab.checked", { count: mazes })}
          {sentences([
            t(`verdict.${praiseOf(verdict, isCheck)}`),
            missed ? t(`aim.${missed}`) : "",
          ])}
        </p>
      )}
      {problem && (
        <p class={valid ? "" : "failure"} role={valid ? undefined : "alert"}>
          {sentences([word(problem), isCheck && events ? t("lab.smallest") : ""])}
        </p>
      )}
      {output && <pre tabIndex={0}>{output}</pre>}
    </div>
  );
}
