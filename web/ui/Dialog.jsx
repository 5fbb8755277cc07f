import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/index.js";
import { IconButton } from "./controls.jsx";

/** The name of the dialog that is open. */
export const dialog = signal(/** @type {string | null} */ (null));

export function closeDialog() {
  dialog.value = null;
}

/** @param {string} name */
export const opener = (name) => () => {
  dialog.value = name;
};

/** @param {{title: string, isWide?: boolean, children: import("preact").ComponentChildren}} props */
export function Dialog({ title, isWide, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const name = useRef(dialog.peek());
  // The close event comes late, when another dialog may have been asked for already.
  const onClose = () => dialog.peek() === name.current && closeDialog();
  useLayoutEffect(() => {
    const before = document.activeElement;
    element.current?.showModal();
    return () => {
      element.current?.remove(); // until then, nothing outside it can take the focus
      if (before instanceof HTMLElement) before.focus();
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={isWide ? "wide" : undefined}
      aria-label={title}
      onCancel={(event) => event.target === element.current && onClose()}
      onClose={onClose}
      closedby="any"
    >
      <div class="heading bar spread">
        <h2>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={closeDialog} />
      </div>
      {children}
    </dialog>
  );
}
