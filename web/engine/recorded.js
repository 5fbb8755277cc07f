// Answers that the real core gave when the site was built, so that the opening maze need not wait
// for Python.

import opening from "../generated/opening.json";

/** @type {Record<string, any>} */
const ARRAY_TYPES = { B: Uint8Array, H: Uint16Array, i: Int32Array };

/** @param {any} message */
function withArrays({ arrays, ...message }) {
  for (const [name, [type, items]] of Object.entries(arrays)) {
    message[name] = ARRAY_TYPES[type].from(items);
  }
  return message;
}

/** @param {string} job @param {string} json its arguments @returns {object[] | undefined} */
export const recordedAnswer = (job, json) =>
  opening.find((each) => each.job === job && each.json === json)?.messages.map(withArrays);
