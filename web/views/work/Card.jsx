// One document in the list, or the place of one that was deleted.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { rename, unsavedIds } from "../../documents/store.js";
import { t } from "../../locales/index.js";
import { language } from "../../state/appearance.js";
import { showAlert } from "../../state/notices.js";
import { Button, IconButton } from "../../ui/controls.jsx";
import { copy, discard, undoDelete } from "./actions.js";
import { isValidDocument, KINDS, nameOf } from "./kinds.js";
import { Thumbnail } from "./Thumbnail.jsx";

/** @import {Bundle, Document} from "../../documents/types.js" */

const MOST_CHARACTERS = 200;

/** @param {string} locale */
const dateFormat = (locale) =>
  new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
const DATE_FORMATS = {
  en: dateFormat(navigator.languages.find((tag) => /^en\b/.test(tag)) ?? "en"),
  zh: dateFormat("zh-Hans"),
};

/** Each key is saved. Escape puts the old name back. @param {{document: Document, onDone: () => void}} props */
function NameField({ document, onDone }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const before = useRef(document.name);
  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.value = nameOf(document);
    field.current.focus();
    field.current.select();
  }, []);
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") rename(document.id, before.current);
    field.current?.closest("li")?.querySelector("button")?.focus();
  }
  return (
    <input
      ref={field}
      type="text"
      aria-label={t("work.name")}
      maxLength={MOST_CHARACTERS}
      onInput={(event) => rename(document.id, event.currentTarget.value.trim())}
      onKeyDown={onKeyDown}
      onBlur={onDone}
    />
  );
}

/** @param {Document} document */
function open(document) {
  if (isValidDocument(document)) KINDS.get(document.kind)?.open(document);
  else showAlert({ code: "work.damaged" });
}

/** @param {{document: Document, label: string, number?: number}} props */
function DocumentCard({ document, label, number }) {
  const isRenaming = useSignal(false);
  const setRenaming = (/** @type {boolean} */ value) => () => {
    isRenaming.value = value;
  };
  const { id, kind, changed } = document;
  return (
    <>
      <button type="button" class="quiet opener" title={label} onClick={() => open(document)}>
        <Thumbnail document={document} />
        <span class="name row">
          <strong>{nameOf(document)}</strong>
          {number && <span class="ordinal">{number}</span>}
        </span>
        <span class="hint one-line">
          {t(`work.kind.${kind}`)} · <time>{DATE_FORMATS[language.value].format(changed)}</time>
        </span>
      </button>
      {isRenaming.value ? (
        <NameField document={document} onDone={setRenaming(false)} />
      ) : (
        <div class="row">
          {unsavedIds.value.has(id) && <span class="unsaved">{t("work.unsaved")}</span>}
          <IconButton icon="edit" label={t("work.rename")} onClick={setRenaming(true)} />
          {!KINDS.get(kind)?.isUnique && (
            <IconButton icon="copy" label={t("work.copy")} onClick={() => copy(document)} />
          )}
          <IconButton icon="delete" label={t("work.delete")} onClick={() => discard(id)} />
        </div>
      )}
    </>
  );
}

/** @param {{document: Document, deleted?: Bundle, number?: number}} props `number` tells it from others of its name */
export function Card({ document, deleted, number }) {
  const name = nameOf(document);
  const label = number ? t("work.numbered", { name, number }) : name;
  const card = useRef(/** @type {HTMLLIElement | null} */ (null));
  const hasFocus = card.current?.contains(window.document.activeElement);
  // Delete and Undo each take their own button away, so the keyboard goes on to the card's next.
  useLayoutEffect(() => {
    if (hasFocus) card.current?.querySelector("button")?.focus();
  }, [deleted]);
  return (
    <li ref={card} class={deleted ? "deleted" : undefined} aria-label={label}>
      {deleted ? (
        <>
          <p role="status">{t("work.deleted", { name: label })}</p>
          <Button onClick={() => undoDelete(deleted)}>{t("undo")}</Button>
        </>
      ) : (
        <DocumentCard document={document} label={label} number={number} />
      )}
    </li>
  );
}
