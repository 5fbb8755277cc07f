import { computed } from "@preact/signals";
import { t } from "../../locales/index.js";
import { preview, previewKeys } from "../../state/firstLink.js";
import { solverOf } from "../../state/keys.js";
import { run } from "../../state/run.js";
import { gridLegend, Swatches, searchLegend } from "../../ui/Swatches.jsx";
import { heat } from "./heat.js";
import { needsZoom, scoreKind, showsScores, weightOf } from "./inspectorMarks.js";
import { currentBoard, moment } from "./playback.js";

/** As text, so that the legend is not drawn again at every step. */
const carvingLegend = computed(
  () => moment.value.isCarving && currentBoard()?.carvingLegend.join(),
);

export function Legend() {
  const signs = gridLegend(run.value?.geometry);
  const mazeKeys = run.value?.maze?.keys ?? [];
  if (heat.value)
    return (
      <Swatches
        kinds={["heat", ...signs]}
        keys={mazeKeys}
        labels={{ heat: t("legend.heat", { count: heat.value.farthest }) }}
      />
    );
  if (carvingLegend.value && !preview.value)
    return <Swatches kinds={[...carvingLegend.value.split(","), ...signs]} />;
  const keys = preview.value ? previewKeys() : (run.value?.keys ?? {});
  const links = ["junction", "jps"].includes(keys.solver) ? ["link"] : [];
  const search = searchLegend(solverOf(keys).marks_dead_ends, preview.value ?? run.value?.maze);
  const cheaper = run.value?.solution?.cheaper.length ? ["cheaper"] : [];
  const kinds = ["start", "goal", ...search, ...cheaper, ...links, ...signs];
  if (!showsScores(keys)) return <Swatches kinds={kinds} keys={mazeKeys} />;
  const figure = t(`legend.${scoreKind(keys)}`, { weight: weightOf(keys) });
  return (
    <Swatches
      kinds={[...kinds, "figure", "parent"]}
      keys={mazeKeys}
      labels={{ figure: needsZoom.value ? t("legend.zoomIn", { figure }) : figure }}
      symbols={{ frontier: "▢", visited: "", path: "", figure: "12", parent: "➤" }}
    />
  );
}
