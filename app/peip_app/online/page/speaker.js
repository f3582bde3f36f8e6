// Plays cues as `sound/mixer.py` does: panned at equal power, and rounded off where they pile up.

/** @import { Cue } from "./messages.js" */

import { fetched } from "./art.js";
import { find } from "./elements.js";

const VOICE_LIMIT = 12;
const TRIES = 3; // for each sound, before a match goes ahead without it
const HEADROOM = 4; // the shaper's curve covers this many times full scale

const audio = new AudioContext();
const level = new GainNode(audio);
const mix = new GainNode(audio, { gain: 1 / HEADROOM });
const curve = Float32Array.from({ length: 2049 }, (_, n) => Math.tanh(HEADROOM * (n / 1024 - 1)));
mix.connect(new WaveShaperNode(audio, { curve })).connect(level).connect(audio.destination);

/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {Set<AudioBufferSourceNode>} */
const playing = new Set();
/** @type {Promise<unknown> | undefined} */
let loading;
let someMissing = false;

// A browser lets a page sound only after a press.
for (const type of ["pointerup", "pointerdown", "keydown"]) addEventListener(type, () => audio.resume(), true);

export const speaker = {
  muted: false,
  volume: level.gain,

  /**
   * Where the page offers no mute, it cannot be muted.
   * @param {boolean} wanted
   */
  mute(wanted) {
    this.muted = wanted && !find("#mute").hidden;
    find("#mute").ariaPressed = `${this.muted}`;
    find("#muted").hidden = !this.muted;
    if (this.muted) for (const voice of playing) voice.stop();
  },

  get audible() {
    const awaitsPress = !navigator.userActivation?.hasBeenActive; // as after a reload, which is no fault
    return (audio.state === "running" || awaitsPress) && !this.muted && level.gain.value > 0 && !someMissing;
  },

  load() {
    loading ??= (async () => {
      /** @type {string[]} */
      const names = JSON.parse(await (await fetched("sounds")).text());
      const decode = async (/** @type {string} */ name) =>
        sounds.set(name, await audio.decodeAudioData(await (await fetched(`sounds/${name}`, TRIES)).arrayBuffer()));
      await Promise.allSettled(names.filter((name) => !sounds.has(name)).map(decode));
      someMissing = sounds.size < names.length;
      if (someMissing) loading = undefined; // so the next match tries again
    })();
    return loading;
  },

  /** @param {Cue} cue */
  play({ name, pan, gain }) {
    const buffer = sounds.get(name);
    if (!buffer || this.muted || audio.state !== "running") return;
    const [oldest] = playing;
    if (playing.size >= VOICE_LIMIT && playing.delete(oldest)) oldest.stop();
    const voice = new AudioBufferSourceNode(audio, { buffer });
    const panner = new StereoPannerNode(audio, { pan: Math.min(Math.max(pan, -1), 1) });
    voice.connect(new GainNode(audio, { gain })).connect(panner).connect(mix);
    voice.onended = () => playing.delete(voice);
    playing.add(voice);
    voice.start();
  },
};
