// A duel agent to build on: it walks from well to well, banks what it finds, and shoots at whoever
// it sees. docs/protocol.md describes the messages, and docs/duel.md what it sees.
// Standard output is the protocol, so log with console.error.

const TILE = 24;
const STEPS = {
  n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0],
  ne: [1, -1], se: [1, 1], sw: [-1, 1], nw: [-1, -1],
};
let terrain;
let wellIndex;
let nextDecision = 0;
let wasAt;
let swerves = 0;

function start(message) {
  terrain = message.rules.terrain;
  wellIndex = message.agent_seed % terrain.wells.length; // not Math.random, so that a match repeats
}

function act(seen) {
  if (seen.tick < nextDecision) return null;
  nextDecision = seen.tick + 14; // four a second stay under human-like's APM cap
  const { me, enemies, embers, hearth } = seen;
  if (enemies.length && !me.cooldowns.bolt && !me.respawn) {
    return { kind: "cast", ability: "bolt", x: enemies[0].x, y: enemies[0].y };
  }
  const well = terrain.wells[wellIndex];
  if (Math.abs(me.x - well.x) + Math.abs(me.y - well.y) < 3 * TILE) {
    wellIndex = (wellIndex + 1) % terrain.wells.length;
  }
  const goal = me.carried >= 3 ? hearth : embers[0] ?? well;
  let direction = waysTo(tileOf(goal)).get(String(tileOf(me))) ?? me.heading;
  if (`${me.x} ${me.y}` === wasAt) direction = Object.keys(STEPS)[swerves++ % 8]; // stuck
  wasAt = `${me.x} ${me.y}`;
  return direction === me.heading ? null : { kind: "move", direction };
}

function tileOf({ x, y }) {
  return [Math.floor(x / TILE), Math.floor(y / TILE)];
}

// For every tile, the direction that leads to the goal.
function waysTo(goal) {
  const ways = new Map([[String(goal), null]]);
  const frontier = [goal];
  for (const [x, y] of frontier) {
    for (const [direction, [dx, dy]] of Object.entries(STEPS)) {
      const tile = [x - dx, y - dy];
      if (!ways.has(String(tile)) && terrain.tiles[y - dy][x - dx] !== "#") {
        ways.set(String(tile), direction);
        frontier.push(tile);
      }
    }
  }
  return ways;
}

function answer(message) {
  if (message.type === "start") {
    start(message);
    console.log(JSON.stringify({ type: "ready" }));
  } else if (message.type === "observe") {
    console.log(JSON.stringify({ tick: message.tick, action: act(message.observation) }));
  }
}

let unfinished = "";
process.stdin.setEncoding("utf8").on("data", (chunk) => {
  const lines = (unfinished + chunk).split("\n");
  unfinished = lines.pop();
  lines.forEach((line) => answer(JSON.parse(line)));
});
