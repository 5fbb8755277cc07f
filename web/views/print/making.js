// Make the book's files.

import { Refusal } from "../../engine/engine.js";
import catalogue from "../../generated/catalogue.json";
import { siteAddress } from "../../state/address.js";
import { patched, recipeKeys } from "../../state/keys.js";
import { run } from "../../state/run.js";
import { download } from "../../ui/download.js";
import { pngOfSvg } from "../../ui/pixels.js";

/** All that shapes the book on show. */
export function bookKeys() {
  const keys = run.value?.keys ?? {};
  return patched(
    recipeKeys(keys),
    Object.fromEntries(catalogue.bookKeys.map((key) => [key, keys[key]])),
  );
}

/** @param {string} kind @param {import("../../state/job.js").Tools<unknown>} tools */
export async function saveBook(kind, { ask }) {
  const keys = bookKeys();
  if (kind === "pdf") {
    const made = await ask(
      "book_pdf",
      { keys, site: siteAddress() },
      { needs: catalogue.printNeeds },
    );
    return download("mazes.pdf", made.data, "application/pdf");
  }
  /** @type {[string, Blob][]} */
  const files = [];
  for (const [name, svg] of Object.entries((await ask("book_svgs", { keys })).files)) {
    const picture = kind === "png" ? await pngOfSvg(svg) : new Blob([svg]);
    if (!picture) throw new Refusal({ code: "pngFailed" });
    files.push([name.replace(/svg$/, kind), picture]);
  }
  const data = new Uint8Array(await new Blob(files.map(([, picture]) => picture)).arrayBuffer());
  const sizes = Object.fromEntries(files.map(([name, picture]) => [name, picture.size]));
  download("mazes.zip", (await ask("archive", { sizes }, { data })).data);
}
