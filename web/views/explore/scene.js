// What the Explore canvas shows at this moment.

import { computed } from "@preact/signals";
import { spotlight } from "../../canvas/overlays.js";
import { MARK } from "../../replay/board.js";
import { preview } from "../../state/firstLink.js";
import { run } from "../../state/run.js";
import { listedRoute } from "./allRoutes.js";
import { heat, showsHeat } from "./heat.js";
import { inspectionOverlay, noteRoomForScores, showsScores } from "./inspectorMarks.js";
import { chosenCopy, currentBoard, player, shownCopy } from "./playback.js";
import { dragged } from "./pointer.js";
import { isPredicting } from "./predicting.js";

const heatMarks = computed(
  () =>
    heat.value &&
    Uint8Array.from(heat.value.moves, (moves) => (moves < 0 ? MARK.none : MARK.visited)),
);

/** @param {"entrances" | "exits"} kind @param {number[]} cells */
const withDragged = (kind, cells) =>
  dragged.value?.kind === kind ? cells.with(dragged.value.index, dragged.value.cell) : cells;

/** @param {import("../../canvas/scene.js").Scene} scene @returns {typeof scene} */
const previewScene = (scene) => ({
  ...scene,
  drawOver(frame) {
    scene.drawOver?.(frame);
    noteRoomForScores(frame);
  },
});

/** @returns {import("../../canvas/scene.js").Scene | null} */
export function exploreScene() {
  if (preview.value) return previewScene(preview.value);
  const board = currentBoard();
  if (!run.value || !board) return null;
  const { geometry, blank, maze, solution, keys } = run.value;

  const walls = { geometry, unit: blank.unit, hasBlockWalls: keys.walls === "blocks" };
  const ends = maze && {
    entrances: withDragged("entrances", maze.entrances),
    exits: withDragged("exits", maze.exits),
    endNames: maze.endNames,
    keys: maze.keys,
    doors: maze.doors,
  };

  if (maze && heat.value && heatMarks.value) {
    const { source, moves, farthest } = heat.value;
    return {
      ...maze,
      ...walls,
      ...ends,
      costs: null,
      marks: heatMarks.value,
      depth: moves,
      deepest: farthest,
      drawOver: (frame) => spotlight(frame, source, frame.palette.path),
    };
  }
  if (maze && showsHeat.value) return { ...maze, ...walls, ...ends };
  if (maze && listedRoute.value && player.isAtEnd)
    return { ...maze, ...walls, ...ends, path: listedRoute.value.path };
  const live = { ...walls, ...board.stateWith(shownCopy.value), drawOver: inspectionOverlay() };
  if (board.isCarving) return live;
  // The cell that was found last is highlighted, which a student would take for a hint.
  if (isPredicting.value && live.marks[live.head] === MARK.frontier) live.head = -1;
  const route = player.isAtEnd &&
    chosenCopy.value === null && {
      path: solution?.path,
      cheaper: solution?.cheaper,
      pathShare: player.routeProgress.value,
      head: -1,
      held: 0,
    };
  // A route with keys runs through several copies, and the numbers of one would hide its turns.
  const hasScores = showsScores(keys) && !(route && maze?.keys.length);
  return { ...live, ...ends, ...route, costs: maze?.costs, hasScores };
}
