// Fetches the pictures and fonts. A fetch that fails is tried again, since the server may be restarting.

/** @import { Picture, Sprites } from "./scene.js" */

import { bytesOf } from "./painter.js";

/**
 * @param {string} path
 * @returns {Promise<Blob>}
 */
export async function fetched(path, tries = Number.POSITIVE_INFINITY) {
  for (let tried = 1; ; tried++) {
    const body = await fetch(`/art/${path}`)
      .then((response) => (response.ok ? response.blob() : null))
      .catch(() => null);
    if (body) return body;
    if (tried >= tries) throw new Error(`${path} did not arrive`);
    await new Promise((go) => setTimeout(go, 2000));
  }
}

/** @param {string} base64 */
export function pictureOf(base64) {
  return createImageBitmap(new Blob([bytesOf(base64)]));
}

/** @type {Promise<Sprites> | undefined} */
let loading;

export function loadSprites() {
  loading ??= (async () => {
    const fonts = ["text", "mono"].map(async (name) => {
      const file = await (await fetched(`fonts/${name}`)).arrayBuffer();
      const face = new FontFace(`peip-${name}`, file, { weight: name === "text" ? "bold" : "normal" });
      document.fonts.add(await face.load());
    });
    const { scale, webp } = JSON.parse(await (await fetched("sprites")).text());
    /** @type {Map<string, Picture>} */
    const pictures = new Map();
    const decoding = Object.keys(webp).map(async (name) => pictures.set(name, await pictureOf(webp[name])));
    await Promise.all([...decoding, ...fonts]);
    return { scale, pictures };
  })();
  return loading;
}

/** @param {string} name */
export async function loadGround(name) {
  return createImageBitmap(await fetched(`grounds/${name}`));
}
