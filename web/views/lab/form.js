// The task in the form. It becomes a document with its first change.

import { computed } from "@preact/signals";
import { find, newId, save } from "../../documents/store.js";
import { offerUndo, withdrawOffer } from "../../state/notices.js";
import { chosenForm } from "./selection.js";

/** @import {TaskFields} from "../../engine/protocol.js" */
/** @import {TaskContent} from "./documents.js" */

/** @type {TaskFields} */
export const BLANK = {
  title: "",
  text: "",
  function: "solve",
  require: ["shortest"],
  budget: null,
  standard: true,
  mazes: [],
  starter: "",
};

/** Python's answer has more, which it would refuse as a field. @param {TaskFields} task */
export const onlyFields = (task) =>
  /** @type {TaskFields} */ (
    Object.fromEntries(Object.entries(task).filter(([name]) => name in BLANK))
  );

export const isWriting = computed(() => chosenForm.value !== "");

/** @param {string} id */
const contentOf = (id) => /** @type {TaskContent | undefined} */ (find(id)?.content);

/** @param {string} id */
export const fieldsOf = (id) => contentOf(id)?.fields ?? BLANK;

export const form = computed(() => fieldsOf(chosenForm.value));

/** @param {Partial<TaskFields>} changes @param {string} id */
export function fillIn(changes, id = chosenForm.value) {
  withdrawOffer();
  if (id) save("task", id, { ...contentOf(id), fields: { ...fieldsOf(id), ...changes } });
}

/** Each function has its own requirements and budget, which come back with it. @param {TaskFields["function"]} to */
export function switchFunction(to) {
  const [id, fields] = [chosenForm.value, form.value];
  const { function: from, require, budget } = fields;
  if (to === from) return;
  const requirements = contentOf(id)?.setAside ?? { require: [], budget: null };
  save("task", id, {
    fields: { ...fields, ...requirements, function: to },
    setAside: { function: from, require, budget },
  });
}

/** @param {string} link */
export function removeMaze(link) {
  const id = chosenForm.value;
  const index = fieldsOf(id).mazes.indexOf(link);
  const others = () => fieldsOf(id).mazes.filter((each) => each !== link);
  fillIn({ mazes: others() }, id);
  offerUndo("lost.taskMaze", () => {
    if (find(id)) fillIn({ mazes: others().toSpliced(index, 0, link) }, id);
  });
}

/** @param {TaskFields} [copied] */
export function startTask(copied) {
  chosenForm.value = newId();
  if (copied) fillIn(onlyFields(copied));
}

export function closeForm() {
  chosenForm.value = "";
}
