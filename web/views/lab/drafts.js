// The student's own versions of each task's code. The starter code is shown until one is changed.

import { batch } from "@preact/signals";
import { ofKind, save } from "../../documents/store.js";
import { language } from "../../state/appearance.js";
import { offerUndo, withdrawOffer } from "../../state/notices.js";
import { firstDraftId } from "./documents.js";
import { chosenDrafts, chosenTask } from "./selection.js";
import { inChinese } from "./starterComments.js";
import { keepTask, taskNamed } from "./tasks.js";

/** @typedef {import("../../documents/types.js").Document<import("./documents.js").DraftContent>} Draft */

/** @type {Record<string, string>} */
const BARE = {
  solve: "def solve(maze, start, goal):\n    return None\n",
  generate: "def generate(grid, random):\n    pass\n",
};

/** In English and in Chinese. A teacher's own is never translated. @param {string} name */
function startersOf(name) {
  const { fields, origin } = taskNamed(name) ?? {};
  const starter = fields?.starter || BARE[fields?.function ?? "solve"];
  return [starter, origin === "builtIn" ? inChinese(starter) : starter];
}

/** @param {string} name */
export const starterOf = (name) => startersOf(name)[language.value === "zh" ? 1 : 0];

/** In an order that typing does not change. @param {string} name */
export function draftsOf(name) {
  const rank = (/** @type {Draft} */ { id }) => (id === firstDraftId(name) ? "" : id);
  return /** @type {Draft[]} */ (ofKind("draft"))
    .filter(({ content }) => content.exercise === name)
    .sort((a, b) => rank(a).localeCompare(rank(b)));
}

/** Of the draft on show, which need not exist yet. @param {string} name */
export function draftIdOf(name) {
  const ids = draftsOf(name).map(({ id }) => id);
  return ids.find((id) => id === chosenDrafts.value[name]) ?? ids[0] ?? firstDraftId(name);
}

/** @param {string} name @param {string} id */
export function chooseDraft(name, id) {
  batch(() => {
    chosenTask.value = name;
    chosenDrafts.value = { ...chosenDrafts.value, [name]: id };
  });
}

/** @param {string} name @param {string} id */
const contentOf = (name, id) => draftsOf(name).find((each) => each.id === id)?.content;

/** @param {string} name */
export const draftOf = (name, id = draftIdOf(name)) =>
  contentOf(name, id)?.source ?? starterOf(name);

/** @param {string} name */
export const replacedDraftOf = (name) => contentOf(name, draftIdOf(name))?.replaced;

/** @param {string} name @param {string} id @param {string} source */
export function setDraft(name, id, source, replaced = contentOf(name, id)?.replaced) {
  if (source === draftOf(name, id)) return;
  withdrawOffer();
  const task = taskNamed(name);
  const title = task && task.origin !== "builtIn" ? task.fields.title : "";
  keepTask(name);
  save("draft", id, { exercise: name, source, replaced: replaced ?? "", title });
}

/**
 * Put other text in a draft's place, and keep the draft to bring back.
 * @param {string} name @param {string} source
 */
export function replaceDraft(name, source, id = draftIdOf(name)) {
  const before = draftOf(name, id);
  if (before === source || startersOf(name).includes(before)) return setDraft(name, id, source);
  setDraft(name, id, source, before);
  offerUndo("lost.draft", () => {
    setDraft(name, id, before);
    chooseDraft(name, id);
  });
}
