// A team agent to build on: it gathers and shoots, calls its partner to a hoard, and comes when it
// is called. docs/protocol.md describes the messages, and docs/duel-teams.md has the rules.
// Standard output is the protocol, so log with console.error.

const TILE = 24;
const PATIENCE = 600; // ticks that it gives to one meeting
const STEPS = {
  n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0],
  ne: [1, -1], se: [1, 1], sw: [-1, 1], nw: [-1, -1],
};
let terrain;
let wellIndex;
let meeting;
let meetingEnds = -PATIENCE;
let nextDecision = 0;
let wasAt;
let swerves = 0;

function start(message) {
  terrain = message.rules.terrain;
  wellIndex = message.agent_seed % terrain.wells.length; // not Math.random, so that a match repeats
}

function act(seen) {
  for (const message of seen.signals) { // each is in one observation only
    if (message.sign === "help" && !message.mine) meetAt(message, seen.tick);
  }
  if (seen.tick < nextDecision) return null;
  nextDecision = seen.tick + 14; // four a second stay under human-like's APM cap
  const { me, enemies, embers, hearth, hoards } = seen;
  if (enemies.length && !me.cooldowns.bolt && !me.respawn) {
    return { kind: "cast", ability: "bolt", x: enemies[0].x, y: enemies[0].y };
  }
  if (hoards.length && seen.tick > meetingEnds + PATIENCE && !seen.signal_cooldown) {
    meetAt(hoards[0], seen.tick);
    return { kind: "signal", sign: "help", x: hoards[0].x, y: hoards[0].y };
  }
  const well = terrain.wells[wellIndex];
  if (apart(me, well) < 3 * TILE) wellIndex = (wellIndex + 1) % terrain.wells.length;
  const goal = me.carried >= 3 ? hearth : embers[0] ?? (seen.tick < meetingEnds ? meeting : well);
  let direction = waysTo(tileOf(goal)).get(String(tileOf(me))) ?? "stop";
  const stuck = `${me.x} ${me.y}` === wasAt && !(goal === meeting && direction === "stop");
  if (stuck) direction = Object.keys(STEPS)[swerves++ % 8];
  wasAt = `${me.x} ${me.y}`;
  return direction === me.heading ? null : { kind: "move", direction };
}

// Aim noise can put a signal beside the well that was meant.
function meetAt(place, tick) {
  meeting = terrain.wells.reduce((a, b) => (apart(a, place) <= apart(b, place) ? a : b));
  meetingEnds = tick + PATIENCE;
}

function apart(a, b) {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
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
