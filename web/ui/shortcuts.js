import { useEffect } from "preact/hooks";
import { dialog } from "./Dialog.jsx";

/** Whether the key is meant for the control that has the focus. @param {KeyboardEvent} event */
export function isForControl({ key, target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || dialog.peek()) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.isContentEditable || target.matches("select, textarea, [type=text], [type=number]"))
    return true;
  if (target.matches("[type=range]")) return key.startsWith("Arrow");
  return (key === " " || key === "Enter") && target.matches("button, summary, a, input");
}

/** @param {Record<string, () => void>} actions by key, with letters in lower case */
export function useShortcuts(actions) {
  useEffect(() => {
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!action || isForControl(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [actions]);
}

/** @param {import("../replay/player.js").Player} player */
export const timelineKeys = (player) => ({
  " ": () => player.toggle(),
  ArrowLeft: () => player.nudge(-1),
  ArrowRight: () => player.nudge(1),
});
