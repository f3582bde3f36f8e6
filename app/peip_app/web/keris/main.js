// Paints the scenes that the Python view makes, and hands it the input. No rule is written here.

import { loadPyodide } from "./pyodide/pyodide.mjs";

const WIDTH = 960;
const SAVED = "peip-keris";
const FONT_SCALE = 0.6875; // as pygame sizes its own font
const LINE_SPACING = 1.2;
const canvas = document.querySelector("canvas");
const status = document.querySelector("#status");
const pen = canvas.getContext("2d");
const audio = new AudioContext();
const askedSeed = new URLSearchParams(location.search).get("seed") || undefined;

async function fetched(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} is missing`);
  return response;
}

async function byName(names, load) {
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await load(name)])));
}

async function loadPage(entry) {
  const python = await loadPyodide({ indexURL: "./pyodide/" });
  for (const archive of ["msgspec.zip", "arena.zip"]) {
    python.unpackArchive(await (await fetched(archive)).arrayBuffer(), "zip");
  }
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const { Page } = python.pyimport(entry);
  return Page(askedSeed, storage((store) => store.getItem(SAVED)) ?? undefined, calm);
}

function keep(saved) {
  storage((store) => store.setItem(SAVED, saved));
  // Once another game has begun, a reload must not ask for the first one's seed.
  if (askedSeed && JSON.parse(saved).seed !== askedSeed) history.replaceState(null, "", location.pathname);
}

function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined; // a private window may have none, and the game plays all the same
  }
}

// The kinds of mark that this game's scenes hold. peip/scene.py defines them.
function painter(art, artScale) {
  const css = (colour) => `rgb(${colour})`;
  const font = (size) => `bold ${size * FONT_SCALE}px FreeSans, Helvetica, Arial, sans-serif`;
  const kinds = {
    Sprite({ name, x, y, opacity, scale }) {
      const [width, height] = [art[name].width, art[name].height].map((length) => (length * scale) / artScale);
      pen.globalAlpha = Math.max(opacity, 0);
      pen.drawImage(art[name], x - width / 2, y - height / 2, width, height);
    },
    Box({ area, colour, opacity, edge }) {
      pen.globalAlpha = opacity;
      pen.beginPath();
      pen.roundRect(...area, edge ? 6 : 0);
      pen.fillStyle = css(colour);
      pen.fill();
      if (edge) {
        pen.strokeStyle = css(edge);
        pen.stroke();
      }
    },
    Text({ text, x, y, size, colour, align, opacity }) {
      const lines = text.split("\n");
      pen.globalAlpha = opacity;
      pen.font = font(size);
      pen.textAlign = align === "centre" ? "center" : align;
      pen.textBaseline = "middle";
      pen.fillStyle = css(colour);
      lines.forEach((line, n) => pen.fillText(line, x, y + (n - (lines.length - 1) / 2) * size * LINE_SPACING));
    },
    // Here a row is always one centred text.
    Row({ items: [text], x, y, height, padding, ...box }) {
      pen.font = font(text.size);
      const width = Math.max(...text.text.split("\n").map((line) => pen.measureText(line).width)) + 2 * padding;
      kinds.Box({ ...box, area: [x - width / 2, y - height / 2, width, height] });
      kinds.Text({ ...text, x: x + text.x, y: y + text.y });
    },
    Group({ marks, x, y, scale, clip }) {
      if (clip) {
        // To whole pixels, or a seam would show between strips of water.
        const zoom = pen.getTransform().a;
        const [left, right] = [clip[0], clip[0] + clip[2]].map((edge) => Math.round(edge * zoom) / zoom);
        pen.beginPath();
        pen.rect(left, clip[1], right - left, clip[3]);
        pen.clip();
      }
      pen.transform(scale, 0, 0, scale, x, y);
      paint(marks);
    },
  };

  function paint(marks) {
    for (const mark of marks) {
      pen.save();
      kinds[mark.type](mark);
      pen.restore();
    }
  }
  return paint;
}

function listen(page) {
  const point = (event) => page.point(event.offsetX / canvas.clientWidth, event.offsetY / canvas.clientHeight);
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
    byName(assets.sounds, async (name) => audio.decodeAudioData(await (await fetched(`sound/${name}.wav`)).arrayBuffer())),
  ]);
  const paint = painter(art, assets.scale);
  let before = performance.now();
  let kept;

  function frame(now) {
    const shown = JSON.parse(page.frame(Math.min(Math.max(now - before, 0) / 1000, 0.25)));
    before = now;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    if (canvas.width !== width) [canvas.width, canvas.height] = [width, Math.round((width * 2) / 3)];
    pen.setTransform(width / WIDTH, 0, 0, width / WIDTH, 0, 0);
    paint(shown.marks);
    for (const name of shown.sounds) {
      const source = new AudioBufferSourceNode(audio, { buffer: sounds[name] });
      source.connect(audio.destination);
      source.start();
    }
    if (shown.saved !== kept) keep((kept = shown.saved));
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
