game: guessing, version 1, seed playthrough
rules: {highest: 15, turns: 12}
play:
- tick: 0
  state: 659c0893d3614b47335791ca10b2bd95
  seat 0 sees:
    highest: 15
    rejected: [out of range]
  seat 0 does: [0 0 (out of range), 0 13]
- tick: 1
  state: 5b7925b8c9cd07b97d2dd8ca1a643f96
  seat 1 sees: {highest: 15}
  seat 1 does: [1 11]
- tick: 2
  state: b6de376dbb8b0d8b0eb1a84496d953c8
  seat 2 sees: {highest: 15}
  seat 2 does: [2 6]
- tick: 3
  state: 7ab73ac4835096850f812ce101b8fd00
  seat 0 sees: {hint: lower, highest: 15}
  seat 0 does: [3 15]
- tick: 4
  state: eb2a327d6639d3b1ebe3a36e72efb0ea
  seat 1 sees: {hint: lower, highest: 15}
  seat 1 does: [4 10]
- tick: 5
  state: bba8b08eaa6c80126528e5e8b73920f6
  seat 2 sees:
    hint: higher
    highest: 15
    rejected: [out of range]
  seat 2 does: [5 0 (out of range), 5 0 (out of range), 5 14]
- tick: 6
  state: c6f3e6c78dd6d0f1e55213025438fd05
  seat 0 sees:
    hint: lower
    highest: 15
    rejected: [out of range]
  seat 0 does: [6 0 (out of range), 6 3]
- tick: 7
  state: 31ed3e68c11cb98134f7a134cbed6eda
  seat 1 sees: {hint: lower, highest: 15}
  seat 1 does: [7 2]
- tick: 8
  state: 0a534e8aaf05b60457b80f9ac3f8b855
  seat 2 sees: {hint: lower, highest: 15}
  seat 2 does: [8 13]
- tick: 9
  state: da29d77240905cf87fa8081423fb516c
  seat 0 sees: {hint: higher, highest: 15}
  seat 0 does: [9 7]
end:
  tick: 10
  state: 053b152d631fdf58be0f5cbf6184160f
  scores: [1, 0, 0]
