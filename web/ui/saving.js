import { engine } from "../engine/engine.js";
import { recipeKeys } from "../state/keys.js";
import { report } from "../state/notices.js";
import { run } from "../state/session.js";
import { download } from "./download.js";

/** The arguments of the export job for the maze on show. @param {string} format */
export const exportArgs = (format, solution = false, options = {}) => ({
  keys: recipeKeys(run.value?.keys ?? {}),
  format,
  solution,
  options,
});

export function saveMazeFile() {
  engine.run("export", exportArgs("json")).then(({ name, data }) => download(name, data), report);
}
