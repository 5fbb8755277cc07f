import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { engine } from "../engine/engine.js";
import { t } from "../locales/index.js";
import { alert, report } from "../state/notices.js";
import { Button } from "./controls.jsx";

/** A long Python job that the user starts, watches and may cancel. */
export function useTask() {
  const share = useSignal(/** @type {number | null} */ (null));
  const work = useRef(new AbortController());
  const cancel = () => work.current.abort();
  useEffect(() => cancel, []);
  return {
    share,
    cancel,
    /** @param {string} job @param {object} args @param {import("../engine/engine.js").JobOptions} options @returns {Promise<any>} null if it did not finish */
    async run(job, args, options = {}) {
      cancel();
      const mine = new AbortController();
      work.current = mine;
      alert.value = null;
      share.value = 0;
      const onMessage = (/** @type {any} */ message) => {
        share.value = message.share ?? share.value;
      };
      try {
        return await engine.run(job, args, { ...options, signal: mine.signal, onMessage });
      } catch (error) {
        report(error);
        return null;
      } finally {
        if (work.current === mine) share.value = null;
      }
    },
  };
}

/** The task's progress while it runs, and otherwise the children. @param {{task: ReturnType<typeof useTask>, children?: import("preact").ComponentChildren}} props */
export function Progress({ task, children }) {
  if (task.share.value === null) return children;
  return (
    <div class="row">
      <progress value={task.share.value} aria-label={t("progress")} />
      <Button onClick={task.cancel}>{t("cancel")}</Button>
    </div>
  );
}
