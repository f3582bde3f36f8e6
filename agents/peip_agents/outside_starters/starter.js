// An agent for any game from Gymnasium, PettingZoo or OpenSpiel. Make it yours.
// Whatever you print with console.error goes to its log.

let actions, chance, inflate;

function act(seen) {
  // seen.observation is what the library gives, and seen.reward what has been earned since the
  // last. A picture is {shape: [height, width, 3], data}, and the red of a pixel is
  // data[(y * width + x) * 3]. Answer with one of the game's own actions; this one is at random.
  const legal = seen.legal_actions;
  if (!legal) return sample(actions);
  return Array.isArray(legal[0]) ? legal.map(pick) : pick(legal);
}

function sample(space) {
  if (space.type === "discrete") return space.start + Math.floor(random() * space.n);
  if (space.type === "tuple") return space.spaces.map(sample);
  if (space.type === "dict") {
    return Object.fromEntries(Object.entries(space.spaces).map(([key, part]) => [key, sample(part)]));
  }
  let index = 0;
  const number = () => {
    const [least, most] = [space.low, space.high].map((b) => (Array.isArray(b) ? b[index] : b));
    const low = least ?? Math.min(most ?? 0, 0) - 1;
    const high = most ?? Math.max(low, 0) + 1;
    index += 1;
    if (space.dtype.startsWith("float")) return low + random() * (high - low);
    return low + Math.floor(random() * (high - low + 1));
  };
  const fill = ([length, ...rest]) =>
    length === undefined ? number() : Array.from({ length }, () => fill(rest));
  return fill(space.shape);
}

function pick(choices) {
  return choices[Math.floor(random() * choices.length)];
}

// From agent_seed, and not Math.random, so that a match can be repeated.
function random() {
  chance = (Math.imul(chance, 1664525) + 1013904223) >>> 0;
  return chance / 2 ** 32;
}

const ARRAYS = {
  bool: Uint8Array, uint8: Uint8Array, uint16: Uint16Array, uint32: Uint32Array,
  int8: Int8Array, int16: Int16Array, int32: Int32Array,
  uint64: BigUint64Array, int64: BigInt64Array,
  float16: globalThis.Float16Array, float32: Float32Array, float64: Float64Array,
};

// A large array arrives packed: its numbers row by row, compressed, in Base64.
function unpack(key, value) {
  if (typeof value?.zlib !== "string") return value;
  const bytes = new Uint8Array(inflate(Buffer.from(value.zlib, "base64")));
  return { shape: value.shape, data: new ARRAYS[value.dtype](bytes.buffer) };
}

Promise.all([import("node:readline"), import("node:zlib")]).then(async ([readline, zlib]) => {
  inflate = zlib.inflateSync;
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const message = JSON.parse(line, unpack);
    if (message.type === "start") {
      actions = message.rules.seats[message.seat].action;
      chance = message.agent_seed;
      console.log(JSON.stringify({ type: "ready" }));
    } else if (message.type === "observe") {
      console.log(JSON.stringify({ tick: message.tick, action: act(message.observation) }));
    }
  }
});
