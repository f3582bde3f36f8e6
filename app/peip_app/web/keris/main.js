// Starts the Python of `page.py`, shows what it makes, and hands it the input.

/** @import { Page } from "./pyodide/pyodide.mjs" */
/** @import { Frame, Shown } from "./shown.js" */

import { showBoard } from "./board.js";
import { City } from "./city.js";
import { find } from "./elements.js";
import { listen } from "./input.js";
import { fetched, site } from "./site.js";
import { Sound } from "./sound.js";
import { storage, tabSeed } from "./storage.js";

const LONGEST_FRAME = 0.25; // seconds; a stall must not skip what there is to show
const PATIENCE_MS = 90_000;
const NO_PICTURES = "Some pictures did not load. The game plays the same without them.";

const [city, sound] = [new City(), new Sound()];
const dialog = (/** @type {string} */ selector) => /** @type {HTMLDialogElement} */ (find(selector));
/** @type {Shown | undefined} */
let shown;
/** @type {number | undefined} The tide at which the lack of some pictures is said. */
let picturesMissedAt;

async function loadPage() {
  const python = import("./pyodide/pyodide.mjs").then(({ loadPyodide }) => loadPyodide({ indexURL: "./pyodide/" }));
  const archives = ["msgspec.zip", "arena.zip"].map(async (path) => (await fetched(path)).arrayBuffer());
  // Pyodide would wait for these for ever.
  const needed = ["pyodide.asm.wasm", "python_stdlib.zip"].map((name) =>
    fetched(`pyodide/${name}`, { method: "HEAD" }),
  );
  const [runtime, sources] = await Promise.all([python, Promise.all(archives), ...needed]);
  for (const archive of sources) runtime.unpackArchive(archive, "zip");
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const askedSeed = new URLSearchParams(location.search).get("seed") || undefined;
  return runtime.pyimport(site.entry).Page(askedSeed, tabSeed.read(), storage, calm);
}

/** @param {Shown} now */
function show(now) {
  const before = shown;
  shown = now;
  showBoard(picturesMissedAt === now.tick ? { ...now, notices: [...now.notices, NO_PICTURES] } : now);
  tabSeed.write(now.seed);
  Object.assign(find("main").dataset, { tick: now.tick, hash: now.hash });
  if (now.board.phase !== before?.board.phase || now.seed !== before.seed) {
    for (const pane of [document.documentElement, find("#story")]) pane.scrollTop = 0; // to the city, and its news
  }
}

/**
 * @param {Page} page
 * @param {number} seconds
 */
function refresh(page, seconds = 0) {
  /** @type {Frame} */
  const frame = JSON.parse(page.frame(seconds));
  if (frame.shown) show(frame.shown);
  if (frame.spoken) find("#spoken").textContent = frame.spoken;
  for (const name of frame.sounds) sound.play(name);
  return frame.marks;
}

/** @param {boolean} muted */
function setMuted(muted) {
  sound.muted = muted;
  find("#mute").setAttribute("aria-pressed", `${muted}`);
}

/** @param {Page} page */
function play(page) {
  /** @param {() => void} change */
  const after = (change) => () => {
    change();
    refresh(page);
  };
  const restart = after(() => page.restart());
  listen((control) => (control === "mute" ? setMuted(!sound.muted) : after(() => page.press(control))()));
  for (const type of ["storage", "pageshow"])
    addEventListener(
      type,
      after(() => page.follow()),
    );
  find("#mute").onclick = () => setMuted(!sound.muted);
  find("#show-rules").onclick = () => dialog("#rules").showModal();
  find("#restart").onclick = () => (shown?.tick && !shown.result ? dialog("#ask").showModal() : restart());
  find("#give-up").onclick = restart;
  setMuted(sound.muted);
  [find("#start").hidden, find("main").hidden] = [true, false];

  let before = performance.now();
  /** @param {number} now */
  function frame(now) {
    requestAnimationFrame(frame);
    city.paint(refresh(page, Math.min(Math.max(now - before, 0) / 1000, LONGEST_FRAME)));
    before = now;
  }
  frame(before);
}

function sayPicturesAreMissing() {
  picturesMissedAt = shown?.tick;
  if (shown) show(shown);
}

/** @param {string} cause */
function sayTrouble(cause) {
  find("#cause").textContent = cause;
  find("#trouble").hidden = false;
}

sound.load().catch(() => {}); // a browser may have no sound at all
const pictures = city.load();
const slow = setTimeout(sayTrouble, PATIENCE_MS, "It is taking very long, though it may still come.");
loadPage()
  .then((page) => {
    play(page);
    pictures.then((whole) => whole || sayPicturesAreMissing());
  })
  .catch((error) => {
    console.error(error);
    sayTrouble("A part of it is missing or damaged, or this browser is too old for it.");
  })
  .finally(() => clearTimeout(slow));
