import { t } from "../../locales/index.js";
import { placeOf, run } from "../../state/run.js";

/** A browser is slow to lay out more than this in one box. */
const MOST_LISTED = 20_000;

/** The solver's route as positions, to read or to copy. */
export function Route() {
  if (!run.value?.solution) return null;
  const { geometry, solution } = run.value;
  if (solution.reason) return <p class="hint">{t(`failure.${solution.reason}`)}</p>;
  const listed = [...solution.path.subarray(0, MOST_LISTED)];
  const isCut = listed.length < solution.path.length;
  return (
    <>
      <p class="hint">{t(geometry.isTurned ? "route.rings" : "route.rows")}</p>
      <textarea
        class="route"
        readOnly
        rows={12}
        aria-label={t("tab.route")}
        value={listed.map((cell) => `(${placeOf(geometry, cell)})`).join(" ")}
        onFocus={(event) => event.currentTarget.select()}
      />
      {isCut && <p class="hint">{t("route.cut", { count: MOST_LISTED })}</p>}
    </>
  );
}
