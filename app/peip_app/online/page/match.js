// Shows one match: paints the scenes that come, and sends the keys and the mouse. It holds no rule.

/** @import { Frame, Phase, Send, Stage } from "./messages.js" */
/** @import { Mark, Size } from "./scene.js" */

import { loadSprites } from "./art.js";
import { find } from "./elements.js";
import { BUTTONS, keyLetter, keyName } from "./keys.js";
import { Painter } from "./painter.js";
import { halfway, SceneReader } from "./scene_reader.js";
import { speaker } from "./speaker.js";
import { words } from "./words.js";

// A key sends the mouse's place at once. A scene that has a pointer does not wait for it otherwise.
const POINT_EVERY_MS = { withPointer: 200, without: 50 };
const HALF_A_STEP_MS = 12; // for which the half-way picture stands, on a screen of any rate
const HEADER_HEIGHT = 28; // above a turn-based game, as in `style.css`
const LEAST_ON_A_TOUCH_SCREEN = 640; // CSS pixels, of its longer side: a tablet has them, and a phone does not
const PAUSE_KEYS = ["Esc", "P"];

/**
 * The largest size of that shape that fits the window, in device pixels.
 * @param {{size: Size, timed?: boolean}} game
 */
export function fittedSize({ size: [width, height], timed }) {
  const zoom = Math.min(innerWidth / width, (innerHeight - (timed ? 0 : HEADER_HEIGHT)) / height) * devicePixelRatio;
  return [Math.floor(width * zoom), Math.floor(height * zoom)];
}

export function hasMouse() {
  return matchMedia("(any-pointer: fine)").matches || navigator.maxTouchPoints === 0;
}

/**
 * Only a device without a mouse is judged: a computer's few CSS pixels may be large ones, under a zoom.
 * @param {{size: Size, timed?: boolean}} game
 */
export function isTooSmall(game) {
  return !hasMouse() && Math.max(...fittedSize(game)) / devicePixelRatio < LEAST_ON_A_TOUCH_SCREEN;
}

export class MatchScreen {
  /** @type {Phase} */
  phase = "COUNTDOWN";
  #canvas = /** @type {HTMLCanvasElement} */ (find("#stage canvas"));
  #ending = new AbortController();
  /** @type {Painter | undefined} */
  #painter;
  /** @type {Mark[]} */
  #scene = [];
  /** @type {Mark[] | undefined} */
  #between;
  #betweenSince = 0;
  #stale = false;
  #read = 0;
  #accepted = 0;
  #ready = false;
  #frames = 0;
  #playedMs = 0;
  #lastFrameAt = 0;
  #hiddenAt = 0;
  /** @type {Size | undefined} */
  #pointer;
  #pointerSent = "";
  #pointerSentAt = 0;

  /**
   * @param {Stage} stage
   * @param {Send} send
   * @param {(phase: Phase) => void} onPhase
   */
  constructor(stage, send, onPhase) {
    this.stage = stage;
    this.send = send;
    this.onPhase = onPhase;
    this.reader = new SceneReader(stage.kinds);
    this.loading = Promise.all([loadSprites(), speaker.load()]).then(([sprites]) => {
      this.#painter = new Painter(this.#canvas, sprites);
    });
    Object.assign(document.body.dataset, { phase: this.phase, timed: stage.timed });
    Object.assign(this.#canvas, { ariaLabel: stage.title, width: 0 });
    Object.assign(find("#veil"), { textContent: words.loading, className: "" });
    find("#stage").hidden = false;
    this.#listen();
    requestAnimationFrame((now) => this.#frame(now));
  }

  /** @param {Frame} frame */
  async take(frame) {
    const [{ scene, ready }, number] = [this.reader.read(frame.marks), ++this.#read];
    await Promise.all([ready, this.loading]);
    if (this.#ending.signal.aborted) return;
    if (this.#ready) for (const cue of frame.cues ?? []) speaker.play(cue);
    if (number < this.#accepted) return;
    this.#between = frame.phase === "PAUSED" ? undefined : halfway(this.#scene, scene);
    [this.#scene, this.#accepted, this.#betweenSince, this.#stale] = [scene, number, 0, true];
    this.#showPhase(frame);
  }

  /** What a pong tells the server. */
  report() {
    const report = { frames: this.#frames, seconds: this.#playedMs / 1000 };
    [this.#frames, this.#playedMs] = [0, 0];
    return this.#ready ? { ...report, surroundings: this.#surroundings() } : report;
  }

  /** The server is told at once, since the match may end before the next pong. */
  toggleMute() {
    speaker.mute(!speaker.muted);
    if (this.#ready && this.phase === "PLAYING") this.send("Ready", { surroundings: this.#surroundings() });
  }

  /** It takes no more input, and its last picture stays under a card. */
  finish() {
    this.phase = document.body.dataset.phase = "OVER";
    find("#veil").textContent = this.#canvas.style.cursor = "";
  }

  close() {
    this.#ending.abort();
    delete document.body.dataset.phase;
    find("#stage").hidden = true;
  }

  /** @param {Frame} frame */
  #showPhase({ phase, count, draws_pointer: drawsPointer }) {
    if (this.phase === "OVER") return;
    const veil = find("#veil");
    const text = phase === "COUNTDOWN" ? `${count || words.waiting}` : "";
    if (veil.textContent !== text) Object.assign(veil, { textContent: text, className: count ? "count" : "" });
    this.#canvas.style.cursor = drawsPointer && phase !== "PAUSED" ? "none" : "";
    if (phase !== this.phase) {
      this.phase = document.body.dataset.phase = phase;
      this.onPhase(phase);
    }
  }

  #surroundings() {
    return { view: [this.#canvas.width, this.#canvas.height], sound: speaker.audible };
  }

  /** @param {number} now */
  #frame(now) {
    if (this.#ending.signal.aborted) return;
    requestAnimationFrame((next) => this.#frame(next));
    if (this.phase === "PLAYING" && this.#lastFrameAt) {
      this.#frames += 1;
      this.#playedMs += now - this.#lastFrameAt;
    }
    this.#lastFrameAt = now;
    const hasPointer = this.#scene.some((mark) => mark.type === "Group" && mark.is_pointer);
    if (now - this.#pointerSentAt > POINT_EVERY_MS[hasPointer ? "withPointer" : "without"]) this.#sendPointer();
    if (this.#between && this.#betweenSince && now - this.#betweenSince > HALF_A_STEP_MS) {
      [this.#between, this.#stale] = [undefined, true];
    }
    this.#betweenSince ||= now;
    this.#paint();
  }

  #paint() {
    const [canvas, [width, height]] = [this.#canvas, fittedSize(this.stage)];
    if (!this.#painter || !this.#accepted || !width) return;
    if (canvas.width !== width) {
      [canvas.width, canvas.height, this.#stale] = [width, height, true];
      canvas.style.width = `${width / devicePixelRatio}px`;
    }
    if (!this.#stale) return;
    this.#stale = false;
    const pointer = this.#pointer?.map((share, n) => share * this.stage.size[n]);
    this.#painter.paint(this.#between ?? this.#scene, width / this.stage.size[0], pointer);
    if (!this.#ready) this.send("Ready", { surroundings: this.#surroundings() });
    this.#ready = true;
  }

  #listen() {
    const options = { signal: this.#ending.signal };
    addEventListener("keydown", (event) => this.#keyDown(event), options);
    addEventListener("keyup", (event) => this.#key(this.#nameOf(event), false), options);
    addEventListener("mousemove", (event) => this.#aim(event), options);
    addEventListener("mouseup", (event) => this.#key(BUTTONS[event.button], false), options);
    addEventListener("contextmenu", (event) => this.#takesInput() && event.preventDefault(), options);
    addEventListener("blur", () => this.send("Blur"), options);
    document.addEventListener("visibilitychange", () => this.#hideOrShow(), options);
    const press = (/** @type {MouseEvent} */ event) => {
      if (event.button === 1 && this.#takesInput()) event.preventDefault(); // or Windows scrolls
      this.#aim(event);
      this.#key(BUTTONS[event.button], true);
    };
    find("#stage").addEventListener("mousedown", press, options);
  }

  #takesInput() {
    return ["COUNTDOWN", "PLAYING"].includes(this.phase) && !document.querySelector("dialog[open]");
  }

  /** @param {KeyboardEvent} event */
  #nameOf(event) {
    return this.stage.keys_by_letter ? keyLetter(event) : keyName(event);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const [name, { keys, takes_text: takesText }] = [this.#nameOf(event), this.stage];
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey && !keys.includes("Control"));
    if (shortcut || this.phase === "OVER" || document.querySelector("dialog[open]")) return;
    const text = name === "Backspace" ? "\b" : [...event.key].length === 1 && event.key;
    if (this.#takesInput() && keys.includes(name)) {
      if (!event.repeat) this.#key(name, true);
    } else if (this.#takesInput() && takesText && text) this.send("Character", { text });
    else if (PAUSE_KEYS.includes(name)) {
      if (!event.repeat) this.send("Pause", { paused: this.phase !== "PAUSED" });
    } else if (name === "M") {
      if (!event.repeat) this.toggleMute();
    } else if (!(name === "Tab" && this.stage.timed && this.#takesInput())) return; // Tab is next to Q
    event.preventDefault();
  }

  /**
   * @param {string} name
   * @param {boolean} down
   */
  #key(name, down) {
    this.#sendPointer(); // on a release too, which may end a flick
    if (this.stage.keys.includes(name)) this.send("Key", { name, down });
  }

  /** @param {MouseEvent} event */
  #aim({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    if (width) [this.#pointer, this.#stale] = [[(clientX - left) / width, (clientY - top) / height], true];
  }

  #sendPointer() {
    if (!this.#pointer || `${this.#pointer}` === this.#pointerSent) return;
    [this.#pointerSent, this.#pointerSentAt] = [`${this.#pointer}`, performance.now()];
    const [x, y] = this.#pointer.map((share) => Math.min(Math.max(share, -9), 9));
    this.send("Point", { x, y });
  }

  #hideOrShow() {
    if (document.hidden) this.send("Blur");
    else if (this.#hiddenAt) this.send("Hidden", { seconds: Math.min((Date.now() - this.#hiddenAt) / 1000, 86400) });
    [this.#hiddenAt, this.#lastFrameAt] = [document.hidden ? Date.now() : 0, 0];
  }
}
