import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect } from "@preact/signals";
import { basicSetup, EditorView } from "codemirror";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../locales/index.js";
import { draft, exercise, setDraft } from "./drafts.js";
import { outcome, runCode } from "./runner.js";

// The same classes as the Code panel, so both follow the theme.
const HIGHLIGHTS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: tags.string, class: "string" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.number, class: "number" },
]);

/** @param {HTMLElement} parent @param {string} label */
function createEditor(parent, label) {
  const runKey = { key: "Mod-Enter", run: () => Boolean(runCode()) };
  return new EditorView({
    parent,
    doc: draft.value,
    extensions: [
      basicSetup,
      python(),
      indentUnit.of("    "),
      syntaxHighlighting(HIGHLIGHTS),
      Prec.high(keymap.of([runKey, indentWithTab])),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(
        (update) => update.docChanged && setDraft(update.state.doc.toString()),
      ),
    ],
  });
}

export function Editor() {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const label = t("yourCode");
  useEffect(() => {
    if (!holder.current) return;
    const editor = createEditor(holder.current, label);
    // An opened file or a reset goes in as an edit, so that undo brings the old draft back.
    const own = exercise.value;
    const stopFollowing = draft.subscribe((text) => {
      const { doc } = editor.state;
      if (own === exercise.peek() && text !== doc.toString())
        editor.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
    });
    const stopPointing = effect(() => {
      const line = Number(outcome.value?.problem?.values?.line);
      if (!(line <= editor.state.doc.lines)) return;
      const { from, to } = editor.state.doc.line(line);
      editor.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    });
    return () => {
      stopFollowing();
      stopPointing();
      editor.destroy();
    };
  }, [exercise.value, label]);
  return <div class="editor" ref={holder} translate={false} />;
}
