import assert from "node:assert/strict";
import { test } from "node:test";
import { timeLeftEstimator } from "../engine/timeLeft.js";

test("the time left follows the rate since the first report, after a second", () => {
  const estimate = timeLeftEstimator();
  assert.equal(estimate(0.25, 5000), null);
  assert.equal(estimate(0.3, 5500), null);
  assert.equal(estimate(0.5, 9000), 8);
});
