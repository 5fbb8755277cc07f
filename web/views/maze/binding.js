import { change, keys } from "../../state/session.js";

/**
 * The props that tie a control to a key. At its default, the key is left out of the link.
 * @param {string} key @param {string} [fallback]
 */
export const bound = (key, fallback) => ({
  value: keys.value[key] ?? fallback ?? "",
  onChange: (/** @type {string} */ value) =>
    change({ [key]: value === fallback ? undefined : value }),
});

/** The same for a checkbox. @param {string} key */
export const boundSwitch = (key, fallback = false) => ({
  checked: (keys.value[key] ?? String(Number(fallback))) === "1",
  onChange: (/** @type {boolean} */ checked) =>
    change({ [key]: checked === fallback ? undefined : String(Number(checked)) }),
});
