# The first 60 seeds whose shift changes a speed. An observation shows the timers anyway.
module_ablation:
  base_agent: tactician
  variants: [tactician-no-rule-watch]
  rules: {rule_shift: yes}
  seed_set: [
    0, 2, 3, 11, 12, 17, 22, 24, 25, 28, 30, 33, 35, 37, 42, 50, 51, 53, 55, 76, 78, 84, 86, 87,
    90, 94, 95, 97, 99, 100, 103, 106, 108, 110, 111, 117, 122, 123, 129, 133, 134, 135, 136,
    138, 142, 145, 148, 156, 161, 164, 165, 166, 170, 171, 172, 173, 175, 182, 189, 191
  ]
