// The pages that measure something: the device, hearing, and reaction time.

/** @import { DeviceCheck, ReactionTest, SoundCheck } from "./messages.js" */
/** @import { Sheet } from "./sheet.js" */
/** @typedef {(fields: object) => void} Finish */

import { make } from "./elements.js";
import { fittedSize, hasMouse } from "./match.js";
import { speaker } from "./speaker.js";
import { words } from "./words.js";

const TRIAL_MS = 1500;

/**
 * How often the browser can fill a canvas of the game's size.
 * @param {Sheet} sheet
 * @param {DeviceCheck} check
 * @param {Finish} finish
 */
export function checkDevice(sheet, check, finish) {
  const [width, height] = fittedSize(check);
  const canvas = make("canvas", { className: "trial", width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  sheet.form.append(make("progress"), canvas);
  let [began, frames] = [0, -1];
  const restart = () => {
    frames = -1; // a hidden tab draws nothing
  };
  document.addEventListener("visibilitychange", restart);

  /** @param {number} now */
  function frame(now) {
    if (!canvas.isConnected) return;
    if (++frames === 0) began = now;
    pen.fillStyle = getComputedStyle(document.body).backgroundColor;
    pen.fillRect(0, 0, width, height);
    if (now - began < TRIAL_MS) requestAnimationFrame(frame);
    else {
      document.removeEventListener("visibilitychange", restart);
      finish({ device: { frame_rate: (1000 * frames) / (now - began), width, mouse: hasMouse() } });
    }
  }
  requestAnimationFrame(frame);
}

/**
 * @param {Sheet} sheet
 * @param {SoundCheck} check
 * @param {Finish} finish
 */
export function checkSound(sheet, { sounds }, finish) {
  /** @type {number[]} */
  const heard = [];
  const slider = make("input", { type: "range", value: `${100 * speaker.volume.value}` });
  slider.oninput = () => {
    speaker.volume.value = slider.valueAsNumber / 100;
  };
  const play = make("button", { type: "button" });
  const allow = (/** @type {boolean} */ allowed) => {
    for (const button of sheet.buttons) button.disabled = !allowed;
  };
  const awaitPlay = () => {
    play.textContent = sounds[heard.length][0];
    play.focus();
    allow(false);
  };
  play.onclick = async () => {
    await speaker.load();
    speaker.mute(false);
    speaker.play(sounds[heard.length][1]);
    allow(true);
  };
  sheet.press = (button) => {
    if (heard.push(button) < sounds.length) return awaitPlay();
    play.disabled = true;
    allow(false);
    finish({ heard });
  };
  sheet.row.before(make("label", {}, words.volume, slider), make("div", { className: "buttons" }, play));
  awaitPlay();
}

/**
 * From the frame that paints the signal to the key's own time stamp, so the network is no part of it.
 * @param {Sheet} sheet
 * @param {ReactionTest} test
 * @param {Finish} finish
 */
export function testReaction(sheet, { trials, wait_ms: [least, most], soonest_ms: soonest }, finish) {
  /** @type {number[]} */
  const times = [];
  const [disc, told] = [make("div"), make("p")];
  const area = make("section", { className: "reaction", tabIndex: 0 }, disc, told);
  let [tooSoon, litAt, timer] = [0, Number.POSITIVE_INFINITY, 0];

  function rest() {
    clearTimeout(timer);
    disc.className = "";
    litAt = Number.POSITIVE_INFINITY;
  }

  function light() {
    const armed = timer;
    requestAnimationFrame(() => {
      if (armed !== timer) return;
      disc.className = "lit";
      litAt = performance.now();
    });
  }

  function arm(note = sheet.page.text) {
    rest();
    told.textContent = `${note}\n${times.length + 1} / ${trials}`;
    timer = setTimeout(light, least + Math.random() * (most - least));
  }

  area.onkeydown = (event) => {
    if (event.code !== "Space") return;
    event.preventDefault();
    if (event.repeat || times.length === trials) return;
    const ms = event.timeStamp - litAt;
    if (ms < soonest) {
      tooSoon += 1;
      arm(words.tooSoon);
    } else if (times.push(ms) < trials) arm();
    else finish({ reactions_ms: times, too_soon: tooSoon });
  };
  area.onfocus = () => arm(); // which also throws away a trial that the focus was lost in
  area.onblur = () => {
    rest();
    setTimeout(() => area.focus());
  };
  sheet.press = () => {
    sheet.form.replaceChildren(area);
    area.focus();
  };
}
