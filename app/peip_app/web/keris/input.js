// Turns clicks, taps and keys into the game's controls. A drag or a pinch is no click, so it moves nothing.

import { keyLetter } from "./keys.js";
import { site } from "./site.js";

const CONTROLS = new Map([["M", "mute"]]);
for (const [control, { keys }] of Object.entries(site.controls)) for (const key of keys) CONTROLS.set(key, control);

/** @param {Event} event */
function buttonOf({ target }) {
  return target instanceof Element ? target.closest("button") : null;
}

/** @param {(control: string) => void} press */
export function listen(press) {
  addEventListener("click", (event) => {
    const control = buttonOf(event)?.dataset.control;
    if (control) press(control);
  });

  // Only the keyboard gives a button the focus. Or Space, after a click, would not do what its label says.
  addEventListener("mousedown", (event) => {
    if (!buttonOf(event)?.closest("main")) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });

  addEventListener("keydown", (event) => {
    const control = CONTROLS.get(keyLetter(event));
    if (!control || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat && control === "commit") return event.preventDefault();
    if (document.querySelector("dialog[open]") || (control === "commit" && buttonOf(event))) return;
    event.preventDefault();
    if (!event.repeat) press(control);
  });
}
