import { signal } from "@preact/signals";

/** The events of one algorithm, three integers each, in an array that grows as they arrive. */
export class Trace {
  events = new Int32Array(3 * 1024);
  /** How many events are held. */
  held = signal(0);
  /** How many there were. Past the trace budget, that is more than are held. */
  steps = signal(0);

  /** @param {{events: Int32Array, steps: number}} message */
  add({ events, steps }) {
    const used = 3 * this.held.value;
    if (used + events.length > this.events.length) {
      const larger = new Int32Array(2 * (used + events.length));
      larger.set(this.events);
      this.events = larger;
    }
    this.events.set(events, used);
    this.held.value += events.length / 3;
    this.steps.value = steps;
  }

  /** @param {number} index */
  at(index) {
    const [kind, cell, other] = this.events.subarray(3 * index, 3 * index + 3);
    return { kind, cell, other };
  }
}
