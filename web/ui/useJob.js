import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { engine } from "../engine/engine.js";
import { report } from "../state/notices.js";

/**
 * The answer of a Python job, asked again whenever its arguments change.
 * @param {string} job
 * @param {object | null} args null asks nothing
 * @returns {any} null until the answer to these very arguments has come
 */
export function useJob(job, args) {
  const question = JSON.stringify(args);
  const latest = useSignal({ question: "", answer: null });
  useEffect(() => {
    if (args === null) return;
    const work = new AbortController();
    engine.run(job, args, { signal: work.signal }).then((answer) => {
      latest.value = { question, answer };
    }, report);
    return () => work.abort();
  }, [job, question]);
  return latest.value.question === question ? latest.value.answer : null;
}
