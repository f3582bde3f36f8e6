// Sound is an extra: the game waits for none, and plays on without any that cannot be had.

import { fetched, site } from "./site.js";
import { storage } from "./storage.js";

const MUTED = "peip-keris-muted";

export class Sound {
  /** @type {Map<string, AudioBuffer>} */
  #buffers = new Map();
  /** @type {GainNode | undefined} */
  #level;
  #muted = storage.read(MUTED) === "true";

  get muted() {
    return this.#muted;
  }

  set muted(muted) {
    this.#muted = muted;
    if (this.#level) this.#level.gain.value = muted ? 0 : 1; // which also cuts off a bell in mid-toll
    storage.write(MUTED, `${muted}`);
  }

  async load() {
    const audio = new AudioContext();
    this.#level = new GainNode(audio, { gain: this.#muted ? 0 : 1 });
    this.#level.connect(audio.destination);
    // A browser lets a page sound only after a press.
    for (const type of ["click", "keydown"]) addEventListener(type, () => audio.resume().catch(() => {}), true);
    const decode = async (/** @type {string} */ name) =>
      this.#buffers.set(name, await audio.decodeAudioData(await (await fetched(`sound/${name}.wav`)).arrayBuffer()));
    await Promise.allSettled(site.sounds.map(decode));
  }

  /** @param {string} name */
  play(name) {
    const [buffer, level] = [this.#buffers.get(name), this.#level];
    if (!buffer || !level || this.#muted) return;
    const voice = new AudioBufferSourceNode(level.context, { buffer });
    voice.connect(level);
    voice.start();
  }
}
