// What Python said of the student's code.

import { t, word } from "../../locales/index.js";
import { Button } from "../../ui/controls.jsx";
import { judging, labEngine, outcome } from "./runner.js";

/** @param {import("../../engine/protocol.js").Verdict} verdict @param {boolean} [isCheck] */
function praiseOf({ kind, shortest, cheapest, perfect, path }, isCheck) {
  if (kind === "generate") return perfect ? "perfect" : "connected";
  if (!isCheck && path?.length === 0) return "noRoute";
  if (shortest) return cheapest ? "best" : "shortest";
  return cheapest ? "cheapest" : "valid";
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
  if (!outcome.value) return <p class="report hint">{t("lab.hint")}</p>;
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
  return (
    <div class="report">
      {valid && (
        <p class="verdict" role="status">
          {isCheck && t("lab.checked", { count: mazes })}
          {t(`verdict.${praiseOf(verdict, isCheck)}`)}
        </p>
      )}
      {problem && (
        <p class={valid ? "" : "failure"} role={valid ? undefined : "alert"}>
          {word(problem)} {isCheck && events && t("lab.smallest")}
        </p>
      )}
      {output && <pre tabIndex={0}>{output}</pre>}
    </div>
  );
}
