# The two smallest gains of the duel's target D4, on three times as many seeds.
module_ablation:
  base_agent: tactician
  variants: [tactician-no-hearing, tactician-no-snare-ward]
  seed_set: 3000-3179
