import { number, t } from "../../locales/index.js";
import { preview } from "../../state/firstLink.js";
import { isSolving, run } from "../../state/run.js";

/** @param {{label: string, value: number | null}} props */
export function Figure({ label, value }) {
  return (
    <span class="figure">
      {label} <strong>{value === null ? "–" : number(value)}</strong>
    </span>
  );
}

/** @param {{solution: import("../../engine/protocol.js").Solved}} props */
function Result({ solution: { reason, moves, cost, least, visited, visits } }) {
  return (
    <>
      {reason ? (
        <strong class="failure">{t(`failure.${reason}`)}</strong>
      ) : (
        <Figure label={t("pathMoves")} value={moves} />
      )}
      {(cost !== moves || least !== null) && <Figure label={t("cost")} value={cost} />}
      {least !== null && <Figure label={t("leastCost")} value={least} />}
      <Figure label={t("cellsVisited")} value={visited} />
      {Boolean(run.value?.maze?.keys.length) && <Figure label={t("visits")} value={visits} />}
    </>
  );
}

/**
 * What the solver found, or how far Python has got.
 * @param {{soFar?: {visited: number, visits: number}}} props given while the timeline is short of its end
 */
export function Outcome({ soFar }) {
  if (!run.value || preview.value) return <div class="outcome" />;
  const { maze, solution, carving, search, bridges } = run.value;
  const isShortened = [carving, search].some((trace) => trace.steps.value > trace.held.value);
  const unfinished = soFar && { reason: null, moves: null, cost: null, least: null, ...soFar };
  return (
    <div class="outcome">
      {!maze && <span>{t("working.carve", { count: carving.steps.value })}</span>}
      {isSolving.value && <span>{t("working.solve", { count: search.steps.value })}</span>}
      {solution && <Result solution={{ ...solution, ...unfinished }} />}
      {bridges > 0 && <span class="hint">{t("bridged", { count: bridges })}</span>}
      {isShortened && <span class="hint">{t("shortened")}</span>}
    </div>
  );
}
