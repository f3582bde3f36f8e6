// Paints scenes on a canvas, as `views/painter.py` does with pygame. Lengths here are in the view's units.

/** @import { Align, Area, Box, Colour, Mark, Picture, Row, Size, Sprites, Text } from "./scene.js" */
/** @import * as Marks from "./scene.js" */

import { lightGrid } from "./lamplight.js";

const FONT_SCALE = 0.6875; // as pygame sizes its own font
const BASELINE = 0.3; // below the middle of a line, in that font's sizes
const LINE_SPACING = 1.2;
const MONO = { advance: 0.602, spacing: 1.17 };
const ANCHORS = { left: 0, centre: 0.5, right: 1 };
const MOST_PICTURES = 400;
const GLOW = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((n) => [n / 8, (1 - n / 8) ** 2 * (1 + n / 8)]);
/** @type {Record<string, Colour>} */
const { BACKDROP, INK, BAD } = { BACKDROP: [13, 15, 23], INK: [16, 13, 22], BAD: [255, 92, 104] };

const css = (/** @type {Colour} */ [r, g, b], opacity = 1) => `rgb(${r} ${g} ${b} / ${opacity})`;
const clamped = (/** @type {number} */ share) => Math.min(Math.max(share, 0), 1);

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let n = 0; n < text.length; n++) bytes[n] = text.charCodeAt(n);
  return bytes;
}

/**
 * @param {number} width
 * @param {number} height
 */
function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {Size} size
 * @param {(at: number) => number[]} rgbaAt
 */
function gridOf([width, height], rgbaAt) {
  const grid = new ImageData(width, height);
  for (let at = 0; at < width * height; at++) grid.data.set(rgbaAt(at), 4 * at);
  return grid;
}

export class Painter {
  /** @type {Map<string, Picture>} Each is already of the size and tint at which it is shown. */
  #fitted = new Map();
  #scratch = blank(1, 1);
  #zoom = 1;
  /** @type {number[] | undefined} */
  #pointer;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Sprites} sprites
   */
  constructor(canvas, sprites) {
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.sprites = sprites;
  }

  /**
   * @param {Mark[]} scene
   * @param {number} zoom Pixels to a unit.
   * @param {number[]} [pointer] Where the mouse is.
   */
  paint(scene, zoom, pointer) {
    const { pen } = this;
    if (zoom !== this.#zoom) this.#fitted.clear();
    [this.#zoom, this.#pointer] = [zoom, pointer];
    pen.resetTransform();
    Object.assign(pen, { fillStyle: css(BACKDROP), globalAlpha: 1, lineJoin: "round" });
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.scale(zoom, zoom);
    this.#all(scene);
  }

  /** @param {Mark[]} marks */
  #all(marks) {
    for (const mark of marks) {
      this.pen.globalAlpha = "opacity" in mark ? clamped(mark.opacity) : 1;
      /** @type {(mark: Mark) => void} */ (this[mark.type]).call(this, mark);
      this.pen.globalCompositeOperation = "source-over";
    }
  }

  /** @param {Marks.Sprite} mark */
  Sprite(mark) {
    const { name, x, y, tint } = mark;
    const source = this.sprites.pictures.get(name);
    if (!source) return this.#write("?", x, y, 24, BAD, "centre");
    const [width, height] = this.#sizeOf(mark);
    this.#stamp(name, source, [x - width / 2, y - height / 2, width, height], tint);
  }

  /** @param {Marks.TileMap} mark */
  TileMap({ ground, picture, area, tint }) {
    if (picture) this.#stamp(ground, picture, area, tint);
  }

  /** @param {Pick<Box, "area" | "colour" | "edge">} mark */
  Box({ area, colour, edge }) {
    const [{ pen }, [x, y, width, height], pixel] = [this, this.#snapped(area), 1 / this.#zoom];
    if (width <= 0 || height <= 0) return;
    pen.fillStyle = css(colour);
    if (!edge) return pen.fillRect(x, y, width, height);
    pen.beginPath();
    pen.roundRect(x + pixel / 2, y + pixel / 2, width - pixel, height - pixel, Math.min(6, height / 4));
    pen.fill();
    Object.assign(pen, { strokeStyle: css(edge), lineWidth: pixel }).stroke();
  }

  /** @param {Marks.Disc} mark */
  Disc({ x, y, radius, colour }) {
    this.#arc(x, y, radius);
    Object.assign(this.pen, { fillStyle: css(colour) }).fill();
  }

  /** @param {Marks.Dial} mark */
  Dial({ x, y, radius, thickness, colour, share }) {
    this.#arc(x, y, radius, clamped(share));
    Object.assign(this.pen, { strokeStyle: css(colour), lineWidth: thickness }).stroke();
  }

  /** @param {Marks.Streak} mark */
  Streak({ head: [x, y], tail, radius, colour }) {
    const [{ pen }, back] = [this, Math.atan2(tail[1] - y, tail[0] - x)];
    const fade = pen.createLinearGradient(x, y, tail[0] + Math.cos(back) / 100, tail[1]);
    for (const along of [0, 1]) fade.addColorStop(along, css(colour, 1 - along));
    pen.beginPath();
    pen.arc(x, y, Math.max(radius, 0), back + Math.PI / 2, back - Math.PI / 2);
    pen.arc(...tail, Math.max(radius / 4, 0), back - Math.PI / 2, back + Math.PI / 2);
    Object.assign(pen, { fillStyle: fade }).fill();
  }

  /** @param {Marks.Glow} mark */
  Glow({ x, y, radius, colour, strength, ring }) {
    const pen = Object.assign(this.pen, { globalCompositeOperation: "lighter", globalAlpha: clamped(strength) });
    if (strength <= 0 || radius <= 0) return;
    if (ring) {
      this.#arc(x, y, radius - 1);
      return Object.assign(pen, { strokeStyle: css(colour), lineWidth: 2 }).stroke();
    }
    const light = pen.createRadialGradient(x, y, 0, x, y, radius);
    for (const [out, level] of GLOW) light.addColorStop(out, css(colour, level));
    Object.assign(pen, { fillStyle: light }).fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** @param {Text} mark */
  Text(mark) {
    const [{ pen }, { size, align, outlined }, lines] = [this, mark, this.#linesOf(mark)];
    for (const [n, line] of lines.entries()) {
      let [x, y] = [mark.x, mark.y + (n - (lines.length - 1) / 2) * size * LINE_SPACING];
      if (outlined) {
        const { e, f } = pen.getTransform();
        const [left, top, half] = [-e / this.#zoom, -f / this.#zoom, (size * FONT_SCALE) / 2 + 1];
        const width = pen.measureText(line).width + 2;
        const before = width * ANCHORS[align];
        x = Math.max(Math.min(x, left + pen.canvas.width / this.#zoom - width + before), left + before);
        y = Math.max(Math.min(y, top + pen.canvas.height / this.#zoom - half), top + half);
      }
      this.#write(line, x, y, size, mark.colour, align, outlined);
    }
  }

  /** @param {Marks.Mono} mark */
  Mono({ text, area: [left, top, width, height], size: largest, colour }) {
    const lines = text.split("\n");
    const letters = Math.max(1, ...lines.map((line) => [...line].length));
    const size = Math.min(largest, width / letters / MONO.advance, height / lines.length / MONO.spacing);
    const x = left + (width - letters * size * MONO.advance) / 2;
    const pen = Object.assign(this.pen, { font: `${size}px peip-mono, monospace`, textAlign: "left" });
    pen.fillStyle = css(colour);
    for (const [n, line] of lines.entries()) {
      pen.fillText(line, x, top + height / 2 + (n - lines.length / 2 + 0.8) * size * MONO.spacing);
    }
  }

  /** @param {Row} mark */
  Row(mark) {
    const [width, height] = this.#sizeOf(mark);
    const area = this.#snapped([mark.x - width * ANCHORS[mark.align], mark.y - height / 2, width, height], true);
    this.Box({ ...mark, area });
    let left = area[0] + this.#whole(mark.padding);
    for (const item of mark.items) {
      const [[across, down], y] = [this.#sizeOf(item), area[1] + area[3] / 2];
      if (item.type === "Box") this.#all([{ ...item, area: [left, y - down / 2, across, down] }]);
      else if ("x" in item) this.#all([{ ...item, x: item.x + left + across / 2, y: item.y + y }]);
      left += across + this.#whole(mark.gap);
    }
  }

  /** @param {Marks.Pixels} mark */
  Image({ picture, area }) {
    this.pen.imageSmoothingEnabled = false;
    if (picture) this.pen.drawImage(picture, ...this.#snapped(area));
    this.pen.imageSmoothingEnabled = true;
  }

  /** @param {Marks.Pixels} mark */
  Frame({ picture, area }) {
    if (!picture) return;
    // Past the size and back, so that only the seam between two pixels is blended.
    const times = [area[2] / picture.width, area[3] / picture.height].map((each) => Math.ceil(each * this.#zoom));
    if (times[0] <= 2) return this.pen.drawImage(picture, ...this.#snapped(area));
    const large = this.#scratchOf(picture.width * times[0], picture.height * times[1]);
    large.imageSmoothingEnabled = false;
    large.drawImage(picture, 0, 0, large.canvas.width, large.canvas.height);
    this.pen.drawImage(large.canvas, ...this.#snapped(area));
  }

  /** @param {Marks.LightGrid} mark */
  LightGrid({ area, size, rgb }) {
    const bytes = bytesOf(rgb);
    const grid = gridOf(size, (at) => [...bytes.subarray(3 * at, 3 * at + 3), 255]);
    this.#spread(grid, area, "multiply");
  }

  /** @param {Marks.Lamplight} mark */
  Lamplight(mark) {
    this.#spread(lightGrid(mark), mark.area, "multiply");
  }

  /** @param {Marks.Haze} mark */
  Haze({ area, size, opacities, colour }) {
    const bytes = bytesOf(opacities);
    const grid = gridOf(size, (at) => [...colour, bytes[at]]);
    this.#spread(grid, area, "source-over");
  }

  /** @param {Marks.Group} mark */
  Group({ marks, x, y, scale, clip, is_pointer: isPointer }) {
    const [{ pen }, zoom, origin] = [this, this.#zoom, isPointer ? this.#pointer : [x, y]];
    if (!origin) return;
    pen.save();
    if (clip) {
      pen.beginPath();
      pen.rect(...this.#snapped(clip));
      pen.clip();
    }
    pen.transform(scale, 0, 0, scale, Math.round(origin[0] * zoom) / zoom, Math.round(origin[1] * zoom) / zoom);
    this.#zoom *= scale;
    this.#all(marks);
    this.#zoom = zoom;
    pen.restore();
  }

  /**
   * @param {string} name
   * @param {Picture} source
   * @param {Area} area
   * @param {Colour | null} tint
   */
  #stamp(name, source, area, tint) {
    const place = this.#snapped(area, true);
    const [width, height] = place.slice(2).map((length) => Math.round(length * this.#zoom));
    if (!(width > 0 && height > 0)) return;
    const key = `${name} ${width} ${height} ${tint}`;
    let picture = this.#fitted.get(key);
    if (!picture) {
      const pen = Object.assign(blank(width, height), { imageSmoothingQuality: "high" });
      pen.drawImage(source, 0, 0, width, height);
      if (tint) {
        const { data } = pen.getImageData(0, 0, width, height);
        for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] *= tint[at % 4] / 255;
        pen.putImageData(new ImageData(data, width), 0, 0);
      }
      if (this.#fitted.size >= MOST_PICTURES) this.#fitted.clear();
      picture = pen.canvas;
      this.#fitted.set(key, picture);
    }
    this.pen.drawImage(picture, ...place);
  }

  /**
   * @param {ImageData} grid Its outer samples lie on the edges of the area.
   * @param {Area} area
   * @param {GlobalCompositeOperation} blending
   */
  #spread(grid, area, blending) {
    const small = this.#scratchOf(grid.width, grid.height);
    small.putImageData(grid, 0, 0);
    const [across, down] = [grid.width, grid.height].map((samples) => Math.max(samples - 1, 0.01));
    this.pen.globalCompositeOperation = blending;
    this.pen.drawImage(small.canvas, 0.5, 0.5, across, down, ...this.#snapped(area));
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #scratchOf(width, height) {
    const { canvas } = this.#scratch;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    return this.#scratch;
  }

  /**
   * @param {string} line
   * @param {number} x
   * @param {number} y
   * @param {number} size
   * @param {Colour} colour
   * @param {Align} align
   */
  #write(line, x, y, size, colour, align, outlined = false) {
    const pen = Object.assign(this.#withFont(size), { textAlign: align === "centre" ? "center" : align });
    const baseline = y + BASELINE * size * FONT_SCALE;
    if (outlined) Object.assign(pen, { strokeStyle: css(INK), lineWidth: 2.4 }).strokeText(line, x, baseline);
    Object.assign(pen, { fillStyle: css(colour) }).fillText(line, x, baseline);
  }

  /** @param {number} size */
  #withFont(size) {
    const font = `bold ${size * FONT_SCALE}px peip-text, FreeSans, Helvetica, Arial, sans-serif`;
    return Object.assign(this.pen, { font });
  }

  /** @param {Text} mark */
  #linesOf({ text, size, max_width: most }) {
    const pen = this.#withFont(size);
    return text.split("\n").map((line) => {
      if (most === null || pen.measureText(line).width <= most) return line;
      const letters = [...line].slice(0, most);
      while (letters.length && pen.measureText(letters.join("")).width > most - size) letters.pop();
      return `${letters.join("")}…`;
    });
  }

  /**
   * The room that it takes in a row.
   * @param {Mark} mark
   * @returns {number[]}
   */
  #sizeOf(mark) {
    switch (mark.type) {
      case "Text": {
        const widths = this.#linesOf(mark).map((line) => this.pen.measureText(line).width);
        return [Math.max(...widths), widths.length * mark.size * LINE_SPACING];
      }
      case "Sprite": {
        const { width = 0, height = 0 } = this.sprites.pictures.get(mark.name) ?? {};
        return [width, height].map((length) => (length * mark.scale) / this.sprites.scale);
      }
      case "Box":
        return mark.area.slice(2).map((length) => this.#whole(length));
      case "Row": {
        const [sizes, margins] = [mark.items.map((item) => this.#sizeOf(item)), 2 * this.#whole(mark.padding)];
        const gaps = Math.max(sizes.length - 1, 0) * this.#whole(mark.gap);
        const tallest = Math.max(0, ...sizes.map(([, down]) => down));
        return [sizes.reduce((sum, [across]) => sum + across, gaps + margins), mark.height ?? tallest + margins];
      }
      default:
        return [0, 0];
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   */
  #arc(x, y, radius, share = 1) {
    this.pen.beginPath();
    this.pen.arc(x, y, Math.max(radius, 0), -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  }

  /** @param {number} length */
  #whole(length) {
    return length && Math.max(1, Math.round(length * this.#zoom)) / this.#zoom;
  }

  /**
   * To whole pixels, or seams would show. Something that moves must keep its size, or it would shimmer.
   * @param {number[]} area
   * @returns {Area}
   */
  #snapped([x, y, width, height], keepsSize = false) {
    const [left, top, right, bottom] = [x, y, x + width, y + height].map(
      (at) => Math.round(at * this.#zoom) / this.#zoom,
    );
    return keepsSize ? [left, top, this.#whole(width), this.#whole(height)] : [left, top, right - left, bottom - top];
  }
}
