// Paints the city. A picture that has not arrived is left out, since the text says all that counts.

/** @import { Mark, Picture } from "./scene.js" */

import { find, make } from "./elements.js";
import { Painter } from "./painter.js";
import { fetched, site } from "./site.js";

const MOST_DENSITY = 2; // beyond which the pictures have no more to show

export class City {
  #canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
  /** @type {Map<string, Picture>} */
  #pictures = new Map(site.art.map((name) => [name, make("canvas", { width: 1, height: 1 })]));
  #painter = new Painter(this.#canvas, { pictures: this.#pictures, scale: site.scale });

  /** Returns whether every picture came. */
  async load() {
    const decode = async (/** @type {string} */ name) =>
      this.#pictures.set(name, await createImageBitmap(await (await fetched(`art/${name}.png`)).blob()));
    const outcomes = await Promise.allSettled(site.art.map(decode));
    return outcomes.every(({ status }) => status === "fulfilled");
  }

  /** @param {Mark[]} marks */
  paint(marks) {
    const [canvas, [across, down]] = [this.#canvas, site.size];
    const width = Math.round(canvas.clientWidth * Math.min(devicePixelRatio, MOST_DENSITY));
    if (!width) return;
    if (canvas.width !== width) [canvas.width, canvas.height] = [width, Math.round((width * down) / across)];
    this.#painter.paint(marks, width / across);
  }
}
