// Python's comments in Chinese. They are translated line by line, so every line keeps its number.

/** @typedef {Record<string, string>} Comments the Chinese for each line's words */

/** From the first word to the last, which leaves out the indent, the # and a docstring's quotes. */
const WORDS = /[^\s#"](?:.*[^\s"])?/;

/** @param {string} text one line of a comment or docstring @param {Comments} comments */
export const translated = (text, comments) =>
  text.replace(WORDS, (words) => (Object.hasOwn(comments, words) ? comments[words] : words));
