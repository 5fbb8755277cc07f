import { number, t } from "../../locales/index.js";
import { run } from "../../state/session.js";

/** @param {{label: string, value: number}} props */
export function Figure({ label, value }) {
  return (
    <span class="figure">
      {label} <strong>{number(value)}</strong>
    </span>
  );
}

/** What the solver found, or how far Python has got. */
export function Outcome() {
  if (!run.value) return <div class="outcome" />;
  const { maze, solution, carving, search, bridges } = run.value;
  const isShortened = [carving, search].some((trace) => trace.steps.value > trace.held.value);
  return (
    <div class="outcome">
      {!solution && (
        <span>
          {t(maze ? "working.solve" : "working.carve", {
            count: (maze ? search : carving).steps.value,
          })}
        </span>
      )}
      {solution?.reason && <strong class="failure">{t(`failure.${solution.reason}`)}</strong>}
      {solution?.solved && <Figure label={t("pathMoves")} value={solution.moves} />}
      {solution?.solved && solution.cost !== solution.moves && (
        <Figure label={t("cost")} value={solution.cost} />
      )}
      {solution && <Figure label={t("cellsVisited")} value={solution.visited} />}
      {solution && <Figure label={t("steps")} value={search.steps.value} />}
      {bridges > 0 && <span class="hint">{t("bridged", { count: bridges })}</span>}
      {isShortened && <span class="hint">{t("shortened")}</span>}
    </div>
  );
}
