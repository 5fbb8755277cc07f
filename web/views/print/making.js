// Make the book's files.

import catalogue from "../../generated/catalogue.json";
import { siteAddress } from "../../state/address.js";
import { patched, recipeKeys } from "../../state/keys.js";
import { say } from "../../state/notices.js";
import { run } from "../../state/session.js";
import { download } from "../../ui/download.js";
import { pngOfSvg } from "../../ui/pixels.js";

/** @typedef {ReturnType<typeof import("../../ui/useTask.jsx").useTask>} Task */

/** All that shapes the book on show. */
export function bookKeys() {
  const keys = run.value?.keys ?? {};
  return patched(
    recipeKeys(keys),
    Object.fromEntries(catalogue.bookKeys.map((key) => [key, keys[key]])),
  );
}

/** @param {Task} task */
export async function savePdf(task) {
  const made = await task.run(
    "book_pdf",
    { keys: bookKeys(), site: siteAddress() },
    { needs: catalogue.printNeeds },
  );
  if (made) download("mazes.pdf", made.data, "application/pdf");
}

/** @param {Task} task @param {"svg" | "png"} kind */
export async function savePictures(task, kind) {
  const made = await task.run("book_svgs", { keys: bookKeys() });
  /** @type {[string, Blob][]} */
  const files = [];
  for (const [name, svg] of Object.entries(made?.files ?? {})) {
    const picture = kind === "png" ? await pngOfSvg(svg) : new Blob([svg]);
    if (!picture) return say("pngFailed");
    files.push([name.replace(/svg$/, kind), picture]);
  }
  const data = new Uint8Array(await new Blob(files.map(([, picture]) => picture)).arrayBuffer());
  const sizes = Object.fromEntries(files.map(([name, picture]) => [name, picture.size]));
  const archive = made && (await task.run("archive", { sizes }, { data }));
  if (archive) download("mazes.zip", archive.data);
}
