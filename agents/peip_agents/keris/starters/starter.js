// An agent for Kêr-Is. Make it yours. Whatever you print with console.error goes to its log.

let numbers;

function plan(seen) {
  const city = seen.city;
  const farm = Math.min(city.workers, Math.floor(numbers.appetite / numbers.farm_yield));
  const dike = Math.floor((city.workers - farm) / 2);
  return {
    kind: "plan",
    quarry: city.workers - farm - dike,
    farm,
    dike,
    gate: city.dike >= seen.forecast + numbers.gate_surge,
    hire: seen.can_hire,
    deal: seen.offer?.voice === "warm" ? "take" : null,
  };
}

import("node:readline").then(async ({ createInterface }) => {
  for await (const line of createInterface({ input: process.stdin })) {
    const message = JSON.parse(line);
    if (message.type === "start") {
      numbers = message.rules;
      console.log(JSON.stringify({ type: "ready" }));
    } else if (message.type === "observe") {
      console.log(JSON.stringify({ tick: message.tick, action: plan(message.observation) }));
    }
  }
});
