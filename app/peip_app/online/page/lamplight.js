// From a `Lamplight` to a grid of colours, as `views/lamplight.py` does it.

/** @import { Colour, Lamp, Lamplight } from "./scene.js" */

const SAMPLES = 4; // to a cell
const AT_THE_RIM = 0.42;
const EDGE = [0.1, 0.76];

const clamped = (/** @type {number} */ share) => Math.min(Math.max(share, 0), 1);
const smoothstep = (/** @type {number} */ share) => share * share * (3 - 2 * share);

/**
 * A quadratic B-spline through the values of a line of cells, at one of its samples.
 * @param {(cell: number) => number} valueAt
 * @param {number} cells
 * @param {number} sample
 */
function spline(valueAt, cells, sample) {
  const [cell, into] = [Math.floor(sample / SAMPLES), (sample % SAMPLES) / SAMPLES];
  const here = valueAt(Math.min(cell, cells - 1));
  const before = valueAt(Math.max(cell - 1, 0));
  const beyond = valueAt(Math.min(cell + 1, cells - 1));
  return here + ((before - here) * (1 - into) ** 2 + (beyond - here) * into ** 2) / 2;
}

/**
 * @param {Lamp} lamp
 * @param {number} cell
 * @param {(column: number, row: number, level: number) => void} put Samples count from the origin.
 */
function shine({ x, y, reach, cells: [left, top, columns, rows], lit, brightness }, cell, put) {
  const [levels, blurred] = [atob(lit), new Float32Array(rows)];
  for (let across = 0; across <= columns * SAMPLES; across++) {
    for (let row = 0; row < rows; row++) {
      blurred[row] = spline((column) => levels.charCodeAt(row * columns + column) / 255, columns, across);
    }
    const east = (left + across / SAMPLES) * cell - x;
    for (let down = 0; down <= rows * SAMPLES; down++) {
      const edge = clamped((spline((row) => blurred[row], rows, down) - EDGE[0]) / (EDGE[1] - EDGE[0]));
      const south = (top + down / SAMPLES) * cell - y;
      const nearness = clamped(1 - Math.sqrt(east * east + south * south) / reach);
      const falloff = AT_THE_RIM + (1 - AT_THE_RIM) * smoothstep(nearness);
      put(left * SAMPLES + across, top * SAMPLES + down, smoothstep(edge) * falloff * brightness);
    }
  }
}

/**
 * Red, green, blue and alpha for each of 256 levels of light.
 * @param {[number, Colour][]} ramp
 */
function coloursOf(ramp) {
  const colours = new Uint8Array(256 * 4).fill(255);
  for (let n = 0; n < 256; n++) {
    const above = ramp.findIndex(([stop]) => stop >= n / 255);
    const next = above < 0 ? ramp.length - 1 : above;
    const [[low, from], [high, to]] = [ramp[Math.max(next - 1, 0)], ramp[next]];
    const share = high > low ? clamped((n / 255 - low) / (high - low)) : 0;
    for (const channel of [0, 1, 2]) colours[4 * n + channel] = from[channel] + (to[channel] - from[channel]) * share;
  }
  return new Uint32Array(colours.buffer);
}

/** @param {Lamplight} mark */
export function lightGrid({ area, cell, lamps, ramp }) {
  const [left, top, across, down] = area.map((length) => Math.round(length / cell) * SAMPLES);
  const levels = new Uint8ClampedArray((across + 1) * (down + 1));
  for (const lamp of lamps) {
    shine(lamp, cell, (column, row, level) => {
      const at = (row - top) * (across + 1) + column - left;
      levels[at] = Math.max(levels[at], Math.floor(255 * level));
    });
  }
  const [grid, colours] = [new ImageData(across + 1, down + 1), coloursOf(ramp)];
  const pixels = new Uint32Array(grid.data.buffer);
  for (let at = 0; at < levels.length; at++) pixels[at] = colours[levels[at]];
  return grid;
}
