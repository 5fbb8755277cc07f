import { t } from "../../locales/index.js";
import { change, controlKeys, setup } from "../../state/setup.js";

/** Why Python would refuse a key, or a `key.value`. @param {string} name */
export function whyNot(name) {
  const code = setup.value?.whyNot[name];
  return code ? t(`why.${code}`) : null;
}

/** The props that disable a control which does not apply, and say why. @param {string} key */
export const unlessUnfit = (key) => (whyNot(key) ? { disabled: true, hint: whyNot(key) } : {});

/**
 * The props that tie a control to a key. At its default, the key is left out of the link.
 * @param {string} key @param {string} [fallback]
 */
export const bound = (key, fallback) => ({
  value: controlKeys.value[key] ?? fallback ?? "",
  onChange: (/** @type {string} */ value) =>
    change({ [key]: value === fallback ? undefined : value }),
  ...unlessUnfit(key),
});

/** The same for a checkbox. @param {string} key */
export const boundSwitch = (key, fallback = false) => ({
  checked: (controlKeys.value[key] ?? String(Number(fallback))) === "1",
  onChange: (/** @type {boolean} */ checked) =>
    change({ [key]: checked === fallback ? undefined : String(Number(checked)) }),
  ...unlessUnfit(key),
});
