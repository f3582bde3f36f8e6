// Names for keys and buttons, as `window/inputs.py` has them.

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

/**
 * By its place, whatever the layout, for a game in which the hand rests on the keys.
 * @param {KeyboardEvent} event
 */
export function keyName({ code }) {
  return NAMES[code] ?? code.replace(/^(Key|Digit|Arrow|Numpad)/, "");
}

/**
 * By the letter that it types, for a game in which keys are read off the screen. A keyboard for another
 * alphabet bears the US letters too, so there it goes by place.
 * @param {KeyboardEvent} event
 */
export function keyLetter(event) {
  if (/^[a-z]$/i.test(event.key)) return event.key.toUpperCase();
  const signInLettersPlace = event.code.startsWith("Key") && /^[ -~]$/.test(event.key);
  return signInLettersPlace ? event.key : keyName(event);
}
