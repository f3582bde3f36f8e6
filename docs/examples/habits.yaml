# An opponent model can pay only against habits that differ from those that it starts with.
module_ablation:
  base_agent: tactician
  variants: [tactician-no-model]
  opponent: tactician-only-camp
  seed_set: 0-29
