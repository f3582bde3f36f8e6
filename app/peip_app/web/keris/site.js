// What the export wrote into the page, and the site's other files.

/** @import { Site } from "./shown.js" */

import { find } from "./elements.js";

/** @type {Site} */
export const site = JSON.parse(find("#site").textContent ?? "");

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function fetched(path, options) {
  const response = await fetch(path, options).catch(() => undefined);
  if (!response?.ok) throw new Error(`${path} did not arrive.`);
  return response;
}
