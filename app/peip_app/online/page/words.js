import { find } from "./elements.js";

/** @type {Record<string, string>} Those of `page_words.py`. */
export const words = JSON.parse(find("#words").textContent ?? "{}");
