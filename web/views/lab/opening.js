// The address names the chosen task, and a task that it names is opened.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { hashParam } from "../../base/embedding.js";
import { save } from "../../documents/store.js";
import { Refusal } from "../../engine/engine.js";
import { linkedTask } from "../../state/address.js";
import { Job } from "../../state/job.js";
import { showToast } from "../../state/notices.js";
import { isWaiting, setup } from "../../state/setup.js";
import { draftOf, starterOf } from "./drafts.js";
import { closeForm, isWriting, onlyFields } from "./form.js";
import { chosenForm, chosenTask, shownAs } from "./selection.js";
import { keepTask, lookAt, pack, packedOf, task, taskNamed, tasks, titled } from "./tasks.js";

/** @import {Ask, Task} from "../../engine/protocol.js" */

/** What the Lab last put in the address. Anything else there came from a link or a file. */
const named = signal(/** @type {typeof linkedTask.value} */ (null));

/**
 * The same task in the list, so that a teacher's own link adds nothing. The one on show comes first.
 * @param {Task} found @param {string | undefined} starter @param {Ask} ask
 */
async function listedAs(found, starter, ask) {
  const onShow = taskNamed(chosenForm.value) ?? task.value;
  for (const each of new Set([onShow, ...tasks.value])) {
    const { origin, fields, packed } = each;
    if (origin === "opened" && packed === found.packed) return each;
    if (origin !== "written" || titled(fields).title !== found.title) continue;
    if (starter && starter !== fields.starter) continue;
    const written = await pack(each, ask).catch((error) => {
      if (!(error instanceof Refusal)) throw error; // a task that is not yet valid has no link
    });
    if (written === found.packed) return each;
  }
  return tasks.value.find(({ id, origin }) => id === found.id && origin === "opened");
}

/** The task in the address that Back or Forward has just led to. @type {string | null} */
let retraced = null;
addEventListener("popstate", ({ state }) => {
  retraced = state && new URLSearchParams(location.hash).get("task");
});

/** Back returns to a written task as it now is, though the address has its earlier words. @param {string} packed */
function returnedTo(packed) {
  const shown = packed === retraced ? taskNamed(shownAs.value[packed]) : undefined;
  retraced = null;
  return shown?.origin === "written" ? shown : undefined;
}

/**
 * Only a file has `starter`, and its task is kept at once. The code is only shown, and only where
 * there is no draft.
 * @type {Job<{packed: string, starter?: string}, void>}
 */
const opening = new Job(async ({ packed: linked, starter }, { ask }) => {
  const own = returnedTo(linked);
  const found = await ask("open_task", { packed: linked });
  const same = own ?? (await listedAs(found, starter, ask));
  const id = same?.id ?? found.id;
  batch(() => {
    const fields = onlyFields({ ...found, starter: starter ?? "" });
    const content = { fields, packed: found.packed };
    if (!same) lookAt(id, content);
    if (typeof starter === "string") keepTask(id);
    if (starter && starter !== same?.fields.starter) save("task", id, content);
    chosenTask.value = id;
    closeForm();
  });
  if (starter && draftOf(id) !== starterOf(id)) showToast("tasks.draftKept");
});

/** The form names no task, since opening one would close it. */
const shared = computed(() =>
  isWriting.value || task.value.origin === "builtIn" ? undefined : packedOf(task.value),
);

/** True from the moment that a link names a task, so that no other task is shown meanwhile. */
export const isOpening = computed(() => {
  if (!setup.value && isWaiting.value && hashParam("task")) return true; // Python has yet to read it
  const linked = linkedTask.value;
  const isAwaited = linked !== named.value || opening.isWorking;
  return linked !== null && isAwaited && linked.packed !== shared.value;
});

/** @returns {() => void} stops it */
export const followLinkedTask = () =>
  effect(() => {
    const linked = linkedTask.value;
    if (linked && linked !== named.peek()) {
      untracked(() => opening.start(linked));
      named.value = linked;
    }
    const packed = shared.value;
    if (opening.isWorking) return;
    if (packed) shownAs.value = { ...shownAs.peek(), [packed]: task.value.id };
    if (packed === linked?.packed) return;
    named.value = packed ? { packed } : null;
    linkedTask.value = named.peek();
  });
