# The gains that 60 seeds cannot tell from nothing, on three times as many.
module_ablation:
  base_agent: tactician
  variants: [tactician-no-hearing, tactician-no-snare-ward, tactician-no-planner]
  seed_set: 3000-3179
