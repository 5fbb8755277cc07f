// Read a stored preference. It imports nothing, so that the script in the page's head stays small.

// Every site of one GitHub owner shares an origin, hence the name. The number is the format's version.
export const PREFIX = "mazewright:1:";

/** As it is stored. @param {string} name */
export const textOf = (name) => localStorage.getItem(PREFIX + name) ?? "";

/**
 * @template T
 * @param {string} name
 * @param {(value: any) => boolean} isValid
 * @param {T} fallback
 * @returns {T}
 */
export function readPreference(name, isValid, fallback) {
  try {
    const value = JSON.parse(textOf(name));
    return isValid(value) ? value : fallback;
  } catch {
    return fallback;
  }
}
