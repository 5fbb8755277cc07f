// The controls that say who races.

import catalogue from "../../generated/catalogue.json";
import { t, worded } from "../../locales/index.js";
import { change, controlKeys } from "../../state/setup.js";
import { Button, IconButton, Input, Segments, Select } from "../../ui/controls.jsx";
import { studentRacer } from "../lab/studentRacer.js";
import { generatorChoices, solverChoices } from "../maze/choices.js";
import { racersOf, racesGenerators, USUAL } from "../maze/racers.js";
import { laneOf, racerIn, solverNamed } from "./racer.js";

/** @import {Choice} from "../../ui/controls.jsx" */

const [FEWEST_LANES, MOST_LANES] = catalogue.laneCounts;

/** A generator's recursive form carves the same maze as its plain one. @param {string} id */
const plainFormOf = (id) => id.replace(/-recursive$/, "");

/** @param {string[]} lanes */
const enter = (lanes) => change({ race: lanes.join(",") });

/** @param {{lanes: string[], index: number, choices: Choice[]}} props */
function LaneControls({ lanes, index, choices }) {
  const racer = racerIn(lanes[index]);
  const solver = solverNamed(racer.id);
  const label = t("lane", { count: index + 1 });
  /** @param {keyof typeof racer} part */
  const boundTo = (part) => ({
    value: racer[part],
    onChange: (/** @type {string} */ value) =>
      enter(lanes.with(index, laneOf({ ...racer, [part]: value }))),
  });
  return (
    <>
      <div class="racer">
        <Select label={label} choices={choices} {...boundTo("id")} />
        {lanes.length > FEWEST_LANES && (
          <IconButton
            icon="close"
            label={t("removeLane")}
            onClick={() => enter(lanes.toSpliced(index, 1))}
          />
        )}
      </div>
      {solver?.guided && (
        <fieldset class="guidance">
          <legend class="unseen">{label}</legend>
          <Select
            label={t("heuristic")}
            choices={worded("heuristic", catalogue.options.search.heuristic.choices)}
            {...boundTo("heuristic")}
          />
          {solver.takes_weight && (
            <Input label={t("weight")} isNumber least={0} step="any" {...boundTo("weight")} />
          )}
        </fieldset>
      )}
    </>
  );
}

function YourLane() {
  const withdraw = () => {
    studentRacer.value = null;
  };
  return (
    <div class="yours bar spread">
      <p>{t("yourLane")}</p>
      <IconButton icon="close" label={t("removeYours")} onClick={withdraw} />
    </div>
  );
}

export function Racers() {
  const lanes = racersOf(controlKeys.value);
  const kind = racesGenerators(controlKeys.value) ? "generators" : "solvers";
  const choices = kind === "generators" ? generatorChoices() : solverChoices();
  const entered = lanes.map(plainFormOf);
  const spare = choices.find(
    ({ value, whyNot }) => !whyNot && !entered.includes(plainFormOf(value)),
  )?.value;
  return (
    <>
      <h2>{t("view.race")}</h2>
      <Segments
        label={t("view.race")}
        hidesLabel
        choices={worded("race", Object.keys(USUAL))}
        value={kind}
        onChange={(value) =>
          value !== kind && change({ race: value === "solvers" ? undefined : USUAL.generators })
        }
      />
      {lanes.map((_, index) => (
        <LaneControls key={index} lanes={lanes} index={index} choices={choices} />
      ))}
      {kind === "solvers" && studentRacer.value && <YourLane />}
      {lanes.length < MOST_LANES && (
        <Button onClick={() => enter([...lanes, spare ?? lanes[0]])}>{t("addLane")}</Button>
      )}
    </>
  );
}
