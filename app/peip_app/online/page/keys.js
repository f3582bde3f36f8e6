// Names for keys and buttons, as `window/inputs.py` has them: by their place, whatever the layout.

/** @type {Record<string, string>} */
const NAMES = {
  Backquote: "`",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  ControlLeft: "Control",
  ControlRight: "Control",
  Delete: "Del",
  Enter: "Return",
  Equal: "=",
  Escape: "Esc",
  Minus: "-",
  NumpadAdd: "+",
  NumpadDecimal: ".",
  NumpadSubtract: "-",
  PageDown: "PgDown",
  PageUp: "PgUp",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
  ShiftLeft: "Shift",
  ShiftRight: "Shift",
  Slash: "/",
};

export const BUTTONS = ["Left click", "Middle click", "Right click", "Mouse 4", "Mouse 5"];

/** @param {KeyboardEvent} event */
export function keyName({ code }) {
  return NAMES[code] ?? code.replace(/^(Key|Digit|Arrow|Numpad)/, "");
}
