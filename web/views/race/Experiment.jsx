import { signal } from "@preact/signals";
import { t } from "../../locales/index.js";
import { searchKeys } from "../../state/keys.js";
import { controlKeys } from "../../state/setup.js";
import { Button, Input, Select, tiedTo } from "../../ui/controls.jsx";
import { download } from "../../ui/download.js";
import { Progress, useJob } from "../../ui/jobs.jsx";
import { worded } from "../maze/choices.js";
import { racers } from "./lanes.js";
import { Plot } from "./Plot.jsx";

const sizes = signal("10, 20, 30, 40");
const seeds = signal("20");
const measure = signal("steps");
const outcome = signal(
  /** @type {{points: import("./Plot.jsx").Point[], csv: string} | null} */ (null),
);

export function Experiment() {
  const task = useJob(
    (/** @type {import("../../engine/protocol.js").Jobs["experiment"]["args"]} */ args, { ask }) =>
      ask("experiment", args),
  );
  const start = async () => {
    const args = {
      keys: searchKeys(controlKeys.value),
      algorithms: racers.value,
      sizes: sizes.value.split(/[\s,;，、]+/).filter(Boolean),
      seeds: seeds.value,
    };
    outcome.value = (await task.start(args)) ?? outcome.value;
    requestAnimationFrame(() =>
      document.querySelector(".plot")?.scrollIntoView({ block: "nearest" }),
    );
  };
  const { points = [], csv = "" } = outcome.value ?? {};
  const measures = [...new Set(points.map((point) => point.measure))];
  const shown = measures.includes(measure.value) ? measure.value : "steps";
  return (
    <>
      <h2>{t("experiment")}</h2>
      <p class="hint">{t("experiment.about")}</p>
      <div class="pair">
        <Input label={t("sizes")} {...tiedTo(sizes)} />
        <Input label={t("seedCount")} isNumber {...tiedTo(seeds)} />
      </div>
      <Progress job={task}>
        <Button kind="primary" onClick={start}>
          {t("runExperiment")}
        </Button>
      </Progress>
      {csv && (
        <>
          <Select
            label={t("plotted")}
            choices={worded("measure", measures)}
            {...tiedTo(measure)}
            value={shown}
          />
          <Plot
            points={points.filter((point) => point.measure === shown)}
            label={t(`measure.${shown}`)}
          />
          <Button onClick={() => download("experiment.csv", csv, "text/csv")}>
            {t("downloadCsv")}
          </Button>
        </>
      )}
    </>
  );
}
