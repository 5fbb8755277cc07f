import assert from "node:assert/strict";
import test from "node:test";
import { Refusal } from "../engine/engine.js";
import { busyJobs, Job } from "../state/job.js";
import { alert } from "../state/notices.js";

/** A job whose engine answers when the test says, even after a cancellation. */
function fake() {
  const [asked, problems] = [[], []];
  const run = (_, args, options) =>
    new Promise((resolve, reject) => asked.push({ args, resolve, reject, ...options }));
  const job = new Job((inputs, { ask }) => ask("solve", inputs), {
    python: { run },
    onProblem: (problem) => problems.push(problem),
  });
  return { job, asked, problems };
}

test("a result is found beside its own inputs alone", async () => {
  const { job, asked } = fake();
  const done = job.start({ rows: 1 });
  asked[0].onMessage({ share: 0.5 });
  assert.deepEqual([job.isWorking, job.latest.value.share, busyJobs.value], [true, 0.5, 1]);
  asked[0].resolve("one");
  assert.equal(await done, "one");
  assert.deepEqual([job.stateFor({ rows: 1 }).result, job.stateFor({ rows: 2 })], ["one", null]);
  assert.deepEqual([job.isWorking, busyJobs.value], [false, 0]);
});

for (const [late, settle] of Object.entries({
  answer: ({ resolve }) => resolve("old"),
  refusal: ({ reject }) => reject(new Refusal({ code: "old" })),
})) {
  test(`starting again cancels, and a late ${late} is dropped`, async () => {
    const { job, asked, problems } = fake();
    const [first, second] = [job.start("a"), job.start("b")];
    assert.deepEqual([asked[0].signal.aborted, asked[1].signal.aborted], [true, false]);
    asked[1].resolve("new");
    await second;
    asked[0].onMessage({ share: 0.9 });
    settle(asked[0]);
    assert.equal(await first, undefined);
    assert.deepEqual(job.latest.value, { inputs: "b", isWorking: false, share: 0, result: "new" });
    assert.deepEqual([problems, busyJobs.value], [[], 0]);
  });
}

test("a refusal is told once, and following the same inputs does not ask again", async () => {
  const { job, asked, problems } = fake();
  const done = job.start({ rows: 0 });
  asked[0].reject(new Refusal({ code: "range" }));
  await done;
  assert.deepEqual(job.follow({ rows: 0 }).problem, { code: "range" });
  assert.deepEqual([problems, asked.length], [[{ code: "range" }], 1]);
});

test("following nothing cancels and forgets", async () => {
  const { job, asked } = fake();
  const done = job.start("a");
  assert.equal(job.follow(null), null);
  asked[0].resolve("late");
  assert.deepEqual([await done, job.latest.value, busyJobs.value], [undefined, null, 0]);
});

test("an unexpected error is told to the user, even by a quiet job", async () => {
  const { job, asked } = fake();
  const logged = [];
  globalThis.reportError = (error) => logged.push(error.message);
  const done = job.start("a");
  asked[0].reject(new TypeError("oops"));
  await done;
  const problem = { code: "fault", values: { reason: "TypeError: oops" } };
  assert.deepEqual([job.stateFor("a").problem, alert.value.problem], [problem, problem]);
  assert.deepEqual(logged, ["oops"]);
});

test("a job's alert goes when it is tried again, and another's stays", async () => {
  const refuse = (code) => new Job(() => Promise.reject(new Refusal({ code })));
  const [first, second] = [refuse("first"), refuse("second")];
  await first.start(null);
  const again = first.start(null);
  assert.equal(alert.value, null);
  await again;
  await second.start(null);
  const last = first.start(null);
  assert.equal(alert.value.problem.code, "second");
  await last;
});
