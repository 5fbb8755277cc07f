// The Lab's own starters, with their comments in Chinese.

import comments from "../../locales/comments/starters.zh.json";
import { translated } from "../../locales/comments.js";

/**
 * A docstring stays, with its Chinese in a comment beside it: grading knows an untouched starter
 * by all but its comments.
 * @param {string} starter
 */
export const inChinese = (starter) =>
  starter.replace(/"""(.*)"""|#.*/g, (text, docstring) =>
    docstring ? `${text}  # ${translated(docstring, comments)}` : translated(text, comments),
  );
