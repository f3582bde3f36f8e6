// Paints the scenes that the Python view makes, and hands it the input. No rule is written here.

/** @import { Page } from "./pyodide/pyodide.mjs" */

import { Painter } from "./painter.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";

const WIDTH = 960;
const SAVED = "peip-keris";
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const status = /** @type {HTMLElement} */ (document.querySelector("#status"));
const audio = new AudioContext();
const askedSeed = new URLSearchParams(location.search).get("seed") || undefined;

/** @param {string} path */
async function fetched(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} is missing`);
  return response;
}

/**
 * @template T
 * @param {string[]} names
 * @param {(name: string) => Promise<T>} load
 */
async function byName(names, load) {
  const loaded = await Promise.all(names.map(load));
  return new Map(names.map((name, n) => [name, loaded[n]]));
}

/** @param {string} entry */
async function loadPage(entry) {
  const python = await loadPyodide({ indexURL: "./pyodide/" });
  for (const archive of ["msgspec.zip", "arena.zip"]) {
    python.unpackArchive(await (await fetched(archive)).arrayBuffer(), "zip");
  }
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const { Page } = python.pyimport(entry);
  return Page(askedSeed, storage((store) => store.getItem(SAVED)) ?? undefined, calm);
}

/** @param {string} saved */
function keep(saved) {
  storage((store) => store.setItem(SAVED, saved));
  // Once another game has begun, a reload must not ask for the first one's seed.
  if (askedSeed && JSON.parse(saved).seed !== askedSeed) history.replaceState(null, "", location.pathname);
}

/**
 * @template T
 * @param {(store: Storage) => T} use
 */
function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined; // a private window may have none, and the game plays all the same
  }
}

/** @param {Page} page */
function listen(page) {
  const point = (/** @type {PointerEvent} */ event) =>
    page.point(event.offsetX / canvas.clientWidth, event.offsetY / canvas.clientHeight);
  canvas.addEventListener("pointermove", point);
  canvas.addEventListener("pointerdown", (event) => {
    audio.resume();
    point(event);
    if (event.button === 0) page.press("Left click");
  });
  addEventListener("keydown", (event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    audio.resume();
    if (page.press(event.code.replace(/^(Key|Numpad)/, ""))) event.preventDefault();
  });
}

async function main() {
  const assets = await (await fetched("assets.json")).json();
  const [page, art, sounds] = await Promise.all([
    loadPage(assets.entry),
    byName(assets.art, async (name) => createImageBitmap(await (await fetched(`art/${name}.png`)).blob())),
    byName(assets.sounds, async (name) =>
      audio.decodeAudioData(await (await fetched(`sound/${name}.wav`)).arrayBuffer()),
    ),
  ]);
  const painter = new Painter(canvas, { pictures: art, scale: assets.scale });
  let before = performance.now();
  let kept = "";

  /** @param {number} now */
  function frame(now) {
    const shown = JSON.parse(page.frame(Math.min(Math.max(now - before, 0) / 1000, 0.25)));
    before = now;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    if (canvas.width !== width) [canvas.width, canvas.height] = [width, Math.round((width * 2) / 3)];
    painter.paint(shown.marks, width / WIDTH);
    for (const name of shown.sounds) {
      const source = new AudioBufferSourceNode(audio, { buffer: sounds.get(name) });
      source.connect(audio.destination);
      source.start();
    }
    if (shown.saved !== kept) keep(shown.saved);
    kept = shown.saved;
    Object.assign(canvas.dataset, shown.state);
    requestAnimationFrame(frame);
  }

  listen(page);
  status.textContent = "This page holds the game's hidden future, so its scores are not a baseline.";
  requestAnimationFrame(frame);
}

main().catch((error) => {
  const cause = error.message.trim().split("\n").pop(); // a Python error is a whole traceback
  status.textContent = `It could not start: ${cause.replace(/^[\w.]+: /, "")}`;
});
