// Run the student's code in a worker of its own, which is ended if the code will not stop.

import { signal } from "@preact/signals";
import { Engine, Refusal } from "../../engine/engine.js";
import { goTo, view } from "../../state/address.js";
import { searchKeys } from "../../state/keys.js";
import { alert } from "../../state/notices.js";
import { run } from "../../state/run.js";
import { change } from "../../state/setup.js";
import { draft } from "./drafts.js";
import { entrant } from "./entrant.js";

const TIME_LIMIT_SECONDS = 10;

export const labEngine = new Engine();
export const isRunning = signal(false);
/** What Python said of the last Run or Check. */
export const outcome = signal(/** @type {any} */ (null));

let work = new AbortController();
let isStarted = false;

export function warmUp() {
  if (!isStarted) labEngine.start();
  isStarted = true;
}

/** Python cannot be interrupted, so its worker is replaced. @param {import("../../engine/protocol.js").Problem} problem */
export function stop(problem = { code: "lab.stopped" }) {
  work.abort(new Refusal(problem));
  labEngine.start();
}

/** @param {"run_code" | "check_code"} job @param {object} args */
async function execute(job, args) {
  if (isRunning.value) return;
  warmUp();
  work = new AbortController();
  isRunning.value = true;
  let timer = 0;
  const onMessage = () => {
    timer = window.setTimeout(
      () => stop({ code: "lab.timeout", values: { seconds: TIME_LIMIT_SECONDS } }),
      1000 * TIME_LIMIT_SECONDS,
    );
  };
  try {
    const answer = await labEngine.run(
      job,
      { ...args, source: draft.value },
      { signal: work.signal, onMessage },
    );
    outcome.value = { ...answer, isCheck: job === "check_code" };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    outcome.value = {
      problem: error.problem.code === "crashed" ? { code: "lab.crashed" } : error.problem,
    };
  } finally {
    clearTimeout(timer);
    isRunning.value = false;
  }
}

export const runCode = () => execute("run_code", { keys: searchKeys(run.value?.keys ?? {}) });
export const checkCode = () => execute("check_code", {});

export async function joinRace() {
  await runCode();
  if (outcome.value?.figures) {
    entrant.value = outcome.value;
    if (view.value !== "race") {
      change({ race: undefined }, { isNewEntry: false });
      goTo("race");
    }
  } else if (view.value === "race") {
    alert.value = { problem: outcome.value?.problem ?? { code: "notASolver" } };
  }
}
