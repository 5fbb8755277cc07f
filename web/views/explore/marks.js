// What the cells carry. Where the link does not say, Make leaves the numbers out.

import { isEmbedded } from "../../base/embedding.js";
import { view } from "../../state/address.js";

/** @param {import("../../state/keys.js").Keys} keys */
export const marksOf = (keys) =>
  keys.marks ?? (view.value === "explore" && !isEmbedded ? "signs" : "scores");
