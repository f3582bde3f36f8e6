game: keris, version 1, seed playthrough
rules: {workers: 9, most_workers: 14, stone: 2, food: 6, gold: 0, dike: 20, quarry_yield: 2,
  farm_yield: 3, mason_rate: 2, appetite: 13, trade: 7, wage: 24, first_tide: 16, rise: 37,
  gate_surge: 7, wear: 4, deluge: 2, wrong_percent: 40, worst_miss: 6, offers: 7, gift_of_wall: 7,
  gift_of_gold: 18, gift_of_grain: 21, mild_crack: 1, severe_crack: 12, severe_exodus: 3, warm_percent: 16,
  hesitant_percent: 48, hollow_percent: 79, doomed_tide: 0}
play:
- tick: 0
  state: efe00860beefff89656a785c05491f9c
  seat 0 sees:
    city: {workers: 9, stone: 2, food: 6, gold: 0, dike: 20, dry: 5}
    forecast: 18
    rejected: [no deal was offered]
  seat 0 does: [0 plan 0 5 3 False True take (no deal was offered), 0 plan 3 3 3 True False
      None]
- tick: 1
  state: 26b153aece388f3f5be6d8f10cab92a1
  seat 0 sees:
    city: {workers: 9, stone: 2, food: 2, gold: 7, dike: 22, dry: 5}
    forecast: 15
    offer: {gift: grain, amount: 21, voice: hesitant}
    last:
      height: 19
      gate: true
      dike: 26
      flooded: 0
      starved: 0
      harms: []
  seat 0 does:
  - 1 plan 3 3 3 False False refuse
- tick: 2
  state: 1b0027eb25792e67b9409c32bec57e3f
  seat 0 sees:
    city: {workers: 9, stone: 2, food: 0, gold: 5, dike: 24, dry: 5}
    forecast: 24
    last:
      height: 16
      gate: false
      dike: 28
      flooded: 0
      starved: 0
      harms: []
  seat 0 does:
  - 2 plan 3 3 3 False False None
- tick: 3
  state: 5b680b68871e63827d9f8f3902a8e26b
  seat 0 sees:
    city: {workers: 9, stone: 2, food: 0, gold: 1, dike: 26, dry: 5}
    forecast: 26
    offer: {gift: wall, amount: 7, voice: hollow}
    last:
      height: 24
      gate: false
      dike: 30
      flooded: 0
      starved: 0
      harms: []
  seat 0 does:
  - 3 plan 3 3 3 False False take
- tick: 4
  state: 70dee0c7b7b39980df107a6d7ecad624
  seat 0 sees:
    city: {workers: 8, stone: 2, food: 0, gold: 0, dike: 35, dry: 5}
    forecast: 33
    offer: {gift: wall, amount: 7, voice: hesitant}
    debts: 1
    last:
      height: 26
      gate: false
      dike: 39
      flooded: 0
      starved: 1
      harms: []
    rejected:
    - there is not the gold or the room for another worker
  seat 0 does: [4 plan 1 2 2 False True take (there is not the gold or the room for another
      worker), 4 plan 2 2 2 False False take]
- tick: 5
  state: a8771d36ccfbfe968b75c7456dde596d
  seat 0 sees:
    city: {workers: 5, stone: 2, food: 0, gold: 0, dike: 42, dry: 5}
    forecast: 31
    debts: 2
    last:
      height: 28
      gate: false
      dike: 46
      flooded: 0
      starved: 3
      harms: []
  seat 0 does:
  - 5 plan 1 1 1 False False None
- tick: 6
  state: c7221bbe72167ab25cfd58ce03109f90
  seat 0 sees:
    city: {workers: 1, stone: 2, food: 0, gold: 0, dike: 40, dry: 5}
    forecast: 43
    offer: {gift: grain, amount: 21, voice: warm}
    debts: 2
    last:
      height: 32
      gate: false
      dike: 44
      flooded: 0
      starved: 4
      harms: []
    rejected:
    - a number of workers cannot be negative
  seat 0 does: [6 plan -3 0 0 False True refuse (a number of workers cannot be negative), 6
      plan 0 0 0 True False take]
end:
  tick: 7
  state: 0cb2803b48cfe0462ce348c302dedecc
  scores: [6]
