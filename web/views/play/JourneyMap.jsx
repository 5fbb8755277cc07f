// The six worlds, each with a winding path of levels.

import { t } from "../../locales/index.js";
import { WORLDS } from "./journey.js";
import { starsIn, starsOn } from "./progress.js";
import { starText } from "./results.js";
import { playLevel } from "./rounds.js";

const [WIDTH, HEIGHT] = [360, 290];
/** Where a world's levels lie, and its scenery with its size. Every other world is a mirror image. */
const STOPS = "44,44 128,34 212,48 298,56 292,142 202,132 112,140 46,204 140,236 262,228";
const SCENERY = "8,96,42 304,236,42 186,176,24 74,250,26";

/** @param {string} points @param {boolean} isMirrored */
const placed = (points, isMirrored) =>
  points.split(" ").map((point) => {
    const [x, y, size = 0] = point.split(",").map(Number);
    return [isMirrored ? WIDTH - x - size : x, y, size];
  });

/** A Catmull-Rom curve through the first so many stops. @param {number[][]} stops @param {number} count */
function road(stops, count) {
  /** @param {number} index @param {number} way */
  const handle = (index, way) => {
    const [before, after] = [stops[index - 1] ?? stops[index], stops[index + 1] ?? stops[index]];
    return [0, 1].map((axis) => stops[index][axis] + (way * (after[axis] - before[axis])) / 4);
  };
  const bends = stops
    .slice(1, count)
    .map(([x, y], index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${x},${y}`);
  return `M${stops[0].slice(0, 2)}${bends.join("")}`;
}

/** @param {{path: string}} props */
export const Silhouette = ({ path }) => (
  <svg class="silhouette" viewBox="0 0 100 100" aria-hidden="true">
    <path d={path} />
  </svg>
);

/** @param {{levels: {number: number}[]}} props */
export function StarCount({ levels }) {
  const values = { count: starsIn(levels), most: 3 * levels.length };
  return (
    <strong class="tally" role="img" aria-label={t("journey.stars", values)}>
      ★ {values.count} / {values.most}
    </strong>
  );
}

/** @param {{level: {number: number}, at: number[], isNext: boolean, picture?: string}} props */
function Stop({ level, at: [x, y], isNext, picture }) {
  const { number } = level;
  const stars = starsOn(level);
  const isReached = isNext || stars > 0 || starsOn({ number: number - 1 }) > 0;
  const state = stars ? t("stars", { count: stars }) : t(isReached ? "level.open" : "level.shut");
  return (
    <li style={{ left: `${(100 * x) / WIDTH}%`, top: `${(100 * y) / HEIGHT}%` }}>
      <button
        type="button"
        class={stars ? "won" : undefined}
        aria-label={t("level.state", { number, state })}
        aria-current={isNext ? "step" : undefined}
        disabled={!isReached}
        onClick={() => playLevel(number)}
      >
        {picture && <Silhouette path={picture} />}
        {number}
      </button>
      {stars > 0 && <span aria-hidden="true">{starText(stars)}</span>}
    </li>
  );
}

/** @param {{world: import("./journey.js").World, isMirrored: boolean, next?: number}} props */
function World({ world: { id, levels, picture, scenery }, isMirrored, next }) {
  const stops = placed(STOPS, isMirrored);
  const unwon = levels.findIndex((level) => !starsOn(level));
  const ideas = levels.flatMap(({ teaches }) => (teaches ? t(`teaches.${teaches}`) : []));
  return (
    <section class="world" data-world={id} aria-labelledby={`world-${id}`}>
      <div class="heading bar spread">
        <h2 id={`world-${id}`}>{t(`world.${id}`)}</h2>
        <p>{unwon < 0 ? `✓ ${t("world.finished")}` : ideas.join(" · ")}</p>
        <StarCount levels={levels} />
      </div>
      <div class="land">
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
          {placed(SCENERY, isMirrored).map(([x, y, size]) => (
            <path key={x} d={scenery} transform={`translate(${x} ${y}) scale(${size / 100})`} />
          ))}
          <path class="road" d={road(stops, stops.length)} />
          <path class="road dots" d={road(stops, stops.length)} />
          <path class="road walked" d={road(stops, unwon < 0 ? stops.length : unwon + 1)} />
        </svg>
        <ol>
          {levels.map((level, index) => (
            <Stop
              key={level.number}
              level={level}
              at={stops[index]}
              isNext={level.number === next}
              picture={index === levels.length - 1 ? picture : undefined}
            />
          ))}
        </ol>
      </div>
    </section>
  );
}

/** @param {{next?: number}} props */
export const JourneyMap = ({ next }) => (
  <div class="worlds tiles">
    {WORLDS.map((world, index) => (
      <World key={world.id} world={world} isMirrored={index % 2 === 1} next={next} />
    ))}
  </div>
);
