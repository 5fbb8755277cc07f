// The notices that offer to open a plan or a task in another encoding.

import { Refusal } from "../engine/engine.js";
import { alert, assumption } from "./notices.js";

/** @import {Problem} from "../engine/protocol.js" */
/** @typedef {(encoding: string) => void} Reopen */

/** @param {typeof alert} notice @param {Problem} problem @param {Reopen} reopen */
function showChoices(notice, problem, reopen) {
  const encodings = String(problem.values?.choices).split(", ").filter(Boolean);
  const choices = encodings.map((encoding) => ({
    label: encoding,
    run: () => {
      notice.value = null;
      reopen(encoding);
    },
  }));
  notice.value = { problem, choices };
}

/** Ask which encoding is right, if that is why a file was refused. Any other error is thrown. @param {unknown} error @param {Reopen} reopen */
export function askEncoding(error, reopen) {
  if (!(error instanceof Refusal) || error.problem.code !== "prose_ambiguous") throw error;
  showChoices(alert, error.problem, reopen);
  return null;
}

/** Say which encoding was assumed, if any. @param {Problem[]} notes @param {Reopen} reopen */
export function tellEncoding(notes, reopen) {
  const note = notes.find(({ code }) => code === "read_encoding");
  if (note) showChoices(assumption, note, reopen);
  else assumption.value = null;
}
