// The connection to the server. It is made again until the server says that the visit is over.

/** @import { Message, Send } from "./messages.js" */

import { find } from "./elements.js";
import { words } from "./words.js";

const DONE = 1000;
const REFUSALS = [1002, 1007, 1008, 1009];
const SILENCE_MS = 8000; // the server pings twice a second
const LONGEST_WAIT_MS = 3000;

/** It proves that this is the browser that began the visit. */
function ownKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const kept = localStorage.getItem("peip-key");
    if (kept && /^[0-9a-f]{32}$/.test(kept)) return kept;
    localStorage.setItem("peip-key", fresh);
  } catch {
    // With storage blocked, a reload asks for the participant's code.
  }
  return fresh;
}

const key = ownKey();

function hello() {
  const first = (/** @type {string[]} */ names) => names.find((name) => navigator.userAgent.includes(name));
  const browser = first(["Firefox", "Edg", "Chrome", "Safari"])?.replace("Edg", "Edge");
  const system = first(["Windows", "Android", "iPhone", "Mac OS", "CrOS", "Linux"]);
  return {
    key,
    scripted: Boolean(navigator.webdriver),
    calm: matchMedia("(prefers-reduced-motion: reduce)").matches,
    system: [browser, system].filter(Boolean).join(", "),
    screen: [screen.width, screen.height].map((length) => Math.round(length * devicePixelRatio)),
    scale: devicePixelRatio,
  };
}

/**
 * @param {(message: Message) => void} take
 * @returns {Send}
 */
export function connect(take) {
  /** @type {WebSocket} */
  let socket;
  let [heardAt, failures, over] = [0, 0, false];

  /** @type {Send} */
  function send(type, fields) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...fields }));
  }

  function open() {
    heardAt = performance.now();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket${location.search}`);
    socket.onopen = () => send("Hello", hello());
    socket.onclose = (event) => lose(event.code);
    socket.onmessage = (event) => {
      if (failures) find("#line").hidden = true;
      [heardAt, failures] = [performance.now(), 0];
      take(JSON.parse(event.data));
    };
  }

  /** @param {number} code */
  function lose(code) {
    socket.onclose = socket.onmessage = null;
    socket.close();
    heardAt = Number.POSITIVE_INFINITY;
    over = code === DONE || REFUSALS.includes(code);
    if (over) {
      find("#stop").hidden = true; // or someone could believe that they had had their data erased
      document.querySelector("dialog")?.close();
    }
    Object.assign(find("#line"), { hidden: code === DONE, textContent: over ? words.refused : words.reconnecting });
    // At random, so that a restarted server is not met by everyone at once.
    if (!over) setTimeout(open, Math.min(200 * 2 ** failures++, LONGEST_WAIT_MS) * (0.5 + Math.random()));
  }

  setInterval(() => performance.now() - heardAt > SILENCE_MS && lose(0), 1000);
  open();
  return send;
}
