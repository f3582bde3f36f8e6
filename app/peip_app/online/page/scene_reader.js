// Reads what `scene_writer.py` writes, and makes the picture that lies between two scenes.

/** @import { Mark, Picture } from "./scene.js" */

import { loadGround, pictureOf } from "./art.js";

/** @type {Record<string, string>} */
const INNER = { Group: "marks", Row: "items", Lamplight: "lamps" };
const GLIDING = ["x", "y", "radius", "opacity", "strength", "share"];
const FARTHEST = 32; // a mark that has gone further has jumped, or is another one
const LOOK_AHEAD = 24;

export class SceneReader {
  /** @type {Mark[]} */
  #last = [];
  /** @type {Map<string, Promise<Picture>>} */
  #grounds = new Map();
  /** @type {Set<Promise<unknown>>} */
  #loading = new Set();

  /** @param {string[][]} kinds */
  constructor(kinds) {
    this.kinds = kinds;
  }

  /**
   * Scenes must be read in order. One can be painted once `ready` has settled.
   * @param {(number | unknown[])[]} rows
   */
  read(rows) {
    const last = this.#last;
    this.#last = rows.map((row) => (typeof row === "number" ? last[row] : this.#mark(row)));
    return { scene: this.#last, ready: Promise.all(this.#loading) };
  }

  /**
   * @param {any[]} row
   * @returns {any}
   */
  #mark([kind, ...values]) {
    const [type, ...names] = this.kinds[kind];
    /** @type {Record<string, any>} */
    const mark = { type };
    for (const [n, name] of names.entries()) mark[name] = values[n];
    if (type in INNER) mark[INNER[type]] = mark[INNER[type]].map((/** @type {any[]} */ row) => this.#mark(row));
    if (mark.ground || mark.png) {
      const loading = (mark.png ? pictureOf(mark.png) : this.#ground(mark.ground)).then((picture) => {
        mark.picture = picture;
        this.#loading.delete(loading);
      });
      this.#loading.add(loading);
    }
    return mark;
  }

  /** @param {string} name */
  #ground(name) {
    const ground = this.#grounds.get(name) ?? loadGround(name);
    this.#grounds.set(name, ground);
    return ground;
  }
}

/**
 * The new scene, with whatever has moved a little put half-way back. Nothing is predicted.
 * @param {any[]} earlier
 * @param {any[]} scene
 * @returns {Mark[]}
 */
export function halfway(earlier, scene) {
  let from = 0; // marks keep their order, so each is sought just after the last that was found
  return scene.map((mark) => {
    const ahead = earlier.slice(from, from + LOOK_AHEAD);
    const at = ahead.includes(mark) ? ahead.indexOf(mark) : ahead.findIndex((old) => isSame(old, mark));
    if (at < 0) return mark;
    from += at + 1;
    return ahead[at] === mark ? mark : blend(ahead[at], mark);
  });
}

/**
 * @param {any} old
 * @param {any} mark
 */
function isSame(old, mark) {
  if (old.type !== mark.type || old.text !== mark.text || old.ring !== mark.ring) return false;
  const [[x, y], [oldX, oldY]] = [mark, old].map((each) => each.head ?? [each.x ?? 0, each.y ?? 0]);
  const family = (/** @type {string} */ name = "") => name.split("-")[0];
  return Math.hypot(x - oldX, y - oldY) < FARTHEST && family(old.name) === family(mark.name);
}

/**
 * @param {any} old
 * @param {any} mark
 */
function blend(old, mark) {
  const between = { ...mark };
  for (const name of GLIDING) if (name in mark) between[name] = (old[name] + mark[name]) / 2;
  for (const end of mark.head ? ["head", "tail"] : [])
    between[end] = [0, 1].map((n) => (old[end][n] + mark[end][n]) / 2);
  const inner = INNER[mark.type];
  if (inner) between[inner] = halfway(old[inner], mark[inner]);
  return between;
}
