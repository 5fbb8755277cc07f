import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { engine, Refusal } from "../engine/engine.js";
import { report } from "../state/notices.js";

/**
 * The answer of a Python job, asked again whenever its arguments change.
 * @param {string} job
 * @param {object | null} args null asks nothing
 * @param {{needs?: string[], keepsProblem?: boolean}} options `keepsProblem` answers a refusal with {problem}, for the caller to show
 * @returns {any} null until the answer to these very arguments has come
 */
export function useJob(job, args, { needs, keepsProblem } = {}) {
  const question = JSON.stringify(args);
  const latest = useSignal({ question: "", answer: null });
  useEffect(() => {
    if (args === null) return;
    const work = new AbortController();
    /** @param {any} answer */
    const keep = (answer) => {
      latest.value = { question, answer };
    };
    engine
      .run(job, args, { signal: work.signal, needs })
      .then(keep, (error) =>
        keepsProblem && error instanceof Refusal ? keep(error) : report(error),
      );
    return () => work.abort();
  }, [job, question]);
  return latest.value.question === question ? latest.value.answer : null;
}
