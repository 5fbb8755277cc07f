// A control that was used by pointer gives the keys back to the view. One that was reached by
// keyboard keeps them.

/** @param {Event} event @param {string} selector */
const isOn = ({ target }, selector) => target instanceof Element && target.closest(selector);

function dropFocus() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function keepKeysFree() {
  let isByPointer = false;
  const early = { capture: true };
  const noteDevice = (/** @type {Event} */ { type }) => {
    isByPointer = type === "pointerdown";
  };
  addEventListener("pointerdown", noteDevice, early);
  addEventListener("keydown", noteDevice, early);

  // A field that is being typed is taken in by the click itself, just before the button acts.
  // Any sooner, and its change could move or disable the button under the finger.
  const buttons = "button, summary";
  addEventListener("mousedown", (event) => isOn(event, buttons) && event.preventDefault());
  addEventListener("click", (event) => event.detail && isOn(event, buttons) && dropFocus(), early);
  // Panning keeps the browser from moving the focus.
  addEventListener("pointerdown", (event) => isOn(event, "canvas") && dropFocus(), early);

  const pickers = "select, [type=checkbox], [type=range]";
  addEventListener("change", (event) => isByPointer && isOn(event, pickers) && dropFocus());
  addEventListener("keydown", (event) => {
    const isEntered = event.key === "Enter" && !event.isComposing;
    if (isEntered && isOn(event, "[type=text], [type=number]")) dropFocus();
  });
}
