import { useEffect } from "preact/hooks";
import { t } from "../../locales/index.js";
import { searchKeys } from "../../state/keys.js";
import { Button, IconButton } from "../../ui/controls.jsx";
import { hideHeat } from "./actions.jsx";
import { counting, finding, listedRoute, showSolversRoute } from "./allRoutes.js";
import { player } from "./playback.js";

/** @param {number} index */
function show(index) {
  hideHeat();
  player.seek(Number.POSITIVE_INFINITY);
  finding.start(index);
}

function stop() {
  counting.cancel();
  showSolversRoute();
}

/** Counts every route, and steps through them. @param {{shown: import("../../state/run.js").Run}} props */
export function RouteStepper({ shown }) {
  useEffect(() => stop, [shown.solution]);
  const { result, isWorking } = counting.latest.value ?? {};
  async function start() {
    if ((await counting.start(searchKeys(shown.keys)))?.count) show(0);
  }
  if (!result)
    return (
      <Button onClick={isWorking ? stop : start}>
        {t(isWorking ? "routes.stop" : "routes.count")}
      </Button>
    );
  const { count, hasMore } = result;
  if (count === 0) return <p class="hint">{t("failure.no-route")}</p>;
  /** From the route last asked for, so that no quick press is lost. @param {number} by */
  const stepper = (by) => () => show(((finding.latest.value?.inputs ?? 0) + by + count) % count);
  const index = listedRoute.value?.index ?? 0;
  return (
    <div class="row spread">
      <IconButton icon="back" label={t("routes.back")} disabled={count < 2} onClick={stepper(-1)} />
      <span class="route-count" role="status">
        {t(hasMore ? "routes.ofMore" : "routes.of", { number: index + 1, count })}
      </span>
      <IconButton
        icon="forward"
        label={t("routes.next")}
        disabled={count < 2}
        onClick={stepper(1)}
      />
      <IconButton icon="close" label={t("routes.close")} onClick={stop} />
    </div>
  );
}
