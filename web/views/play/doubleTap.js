// Retry and Next put other buttons in their own place, which the second tap of a double tap must not press.

/** The usual limits of a double click, with room for a finger. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

/** @returns {() => void} stops it */
export function ignoreSecondTaps() {
  /** @type {{button: Element, click: MouseEvent} | null} */
  let first = null;

  /** @param {MouseEvent} click */
  function onClick(click) {
    if (click.detail === 0) return; // by keyboard
    const isSecond =
      first?.button.isConnected === false &&
      click.timeStamp - first.click.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(click.x - first.click.x, click.y - first.click.y) < DOUBLE_TAP_PIXELS;
    if (isSecond) {
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    const button = click.target instanceof Element && click.target.closest(".ending button");
    first = button ? { button, click } : null;
  }

  /** Two clicks with a key between them are no double click. */
  function onKey() {
    first = null;
  }

  const leaving = new AbortController();
  const options = { capture: true, signal: leaving.signal };
  addEventListener("click", onClick, options);
  addEventListener("keydown", onKey, options);
  return () => leaving.abort();
}
