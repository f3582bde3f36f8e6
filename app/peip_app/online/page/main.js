// Shows whatever the server sends: a page, or a match.

/** @import { Header, Message, Page, Phase } from "./messages.js" */

import { checkDevice, checkSound, testReaction } from "./activities.js";
import { loadSprites } from "./art.js";
import { find, make } from "./elements.js";
import { isTooSmall, MatchScreen } from "./match.js";
import { Sheet } from "./sheet.js";
import { connect } from "./socket.js";
import { speaker } from "./speaker.js";
import { words } from "./words.js";

const main = find("main");
const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
/** @type {MatchScreen | undefined} */
let match;
/** @type {Sheet | undefined} */
let sheet;
/** @type {object | undefined} The last answer, which may have been lost with its connection. */
let answered;
/** @type {object | undefined} So may a wish to stop. It is sent again while there is a visit to stop. */
let leaving;
let toldTooSmall = false;

/**
 * @param {Sheet | undefined} next
 * @param {boolean} overMatch
 */
function put(next, overMatch) {
  sheet = next;
  Object.assign(main, { hidden: !next, className: overMatch ? "card" : "" });
  main.replaceChildren(next?.form ?? "");
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  next?.begin();
}

/** @param {Page} page */
function showPage(page) {
  if (page.number && page.number === sheet?.page.number) {
    if (answered) send("Answer", answered);
    return; // after a lost connection, with all that has been typed
  }
  if (page.card) match?.finish();
  else {
    match?.close();
    match = undefined;
  }
  const finish = (/** @type {object} */ fields) => {
    answered = { page: page.number, ...fields };
    send("Answer", answered);
  };
  const shown = new Sheet(page, (button) => finish({ button, fields: shown.answers() }));
  answered = undefined;
  put(shown, Boolean(page.card));
  if (page.sound) speaker.play({ name: page.sound, pan: 0, gain: 1 });
  const { activity } = page;
  if (activity?.type === "DeviceCheck") checkDevice(shown, activity, finish);
  if (activity?.type === "SoundCheck") checkSound(shown, activity, finish);
  if (activity?.type === "ReactionTest") testReaction(shown, activity, finish);
  // While they read, but not while their line is being timed.
  if (page.fields && !location.search.includes("withdraw")) Promise.all([loadSprites(), speaker.load()]);
}

/** @param {Phase} phase */
function showPhase(phase) {
  const text = match?.stage.legend.join("\n");
  /** @type {Page} */
  const card = { type: "Page", title: words.paused, text, buttons: [words.resume] };
  put(phase === "PAUSED" ? new Sheet(card, () => send("Pause", { paused: false })) : undefined, true);
}

/** @param {Header} header */
function showHeader({ notice = "", code = "", stop, needs_sound: needsSound = false }) {
  find("#notice").textContent = notice;
  find("#own-code code").textContent = code;
  find("#own-code").hidden = !code;
  find("#mute").hidden = needsSound;
  find("#stop").hidden = !stop;
  find("#stop").onclick = () => stop && askToStop(stop);
  if (stop && leaving) send("Leave", leaving);
}

/** @param {Page} page */
function askToStop(page) {
  send("Pause", { paused: true });
  const choose = (/** @type {number} */ button) => {
    dialog.close();
    if (!button) return;
    leaving = { erase: button === 2 };
    send("Leave", leaving);
  };
  dialog.replaceChildren(new Sheet(page, choose).form);
  dialog.showModal();
}

function sayTooSmall() {
  toldTooSmall = true;
  /** @type {Page} */
  const page = { type: "Page", title: words.tooSmall, text: words.useLarger, buttons: [words.playAnyway] };
  dialog.replaceChildren(new Sheet(page, () => dialog.close()).form);
  dialog.showModal();
}

/** @param {Message} message */
function take(message) {
  switch (message.type) {
    case "Ping":
      return send("Pong", { number: message.number, ...match?.report() });
    case "Frame":
      return match?.take(message);
    case "Page":
      return showPage(message);
    case "Problems":
      answered = undefined;
      return sheet?.advise(message.by_field);
    case "Header":
      return showHeader(message);
    case "Stage":
      match?.close();
      match = new MatchScreen(message, send, showPhase);
      if (!toldTooSmall && isTooSmall(message)) sayTooSmall();
      return put(undefined, true);
  }
}

find("#mute").onclick = (event) => {
  if (event.detail) find("#mute").blur(); // after a click, Space is for the game again
  match?.toggleMute();
};
find("#full-screen").hidden = !document.fullscreenEnabled;
find("#full-screen").onclick = () => {
  find("#full-screen").blur(); // or Space, in a match, would press it again
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
};
main.replaceChildren(make("p", {}, words.connecting));
const send = connect(take);
