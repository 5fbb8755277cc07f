// A document's picture. It is made only while its card is in view, and once for each content.

import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../ui/icons.jsx";
import { QUIETLY, useJob } from "../../ui/jobs.jsx";
import { isValidDocument, KINDS } from "./kinds.js";

/** @import {Document} from "../../documents/types.js" */

/** By id. @type {Map<string, {content: unknown, address: string}>} */
const made = new Map();

/** @param {Document} document */
function addressOf({ id, content }) {
  const picture = made.get(id);
  return picture && picture.content === content ? picture.address : undefined;
}

/** @param {Document} document @param {import("../../state/job.js").Tools<unknown>} tools */
async function make(document, tools) {
  const address =
    isValidDocument(document) && (await KINDS.get(document.kind)?.picture(document, tools));
  if (address) made.set(document.id, { content: document.content, address });
}

/** @param {{document: Document}} props */
export function Thumbnail({ document }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const making = useJob(make, QUIETLY);
  useEffect(() => {
    if (!frame.current || addressOf(document)) return;
    const observer = new IntersectionObserver((changes) => {
      if (!changes.at(-1)?.isIntersecting) making.cancel();
      else if (!addressOf(document)) making.start(document);
    });
    observer.observe(frame.current);
    return () => observer.disconnect();
  }, [document.content]);
  const [isWorking, address] = [making.isWorking, addressOf(document)];
  return (
    <span ref={frame} class="thumbnail row centred" aria-busy={isWorking}>
      {address ? <img src={address} alt="" /> : <Icon name="explore" />}
    </span>
  );
}
