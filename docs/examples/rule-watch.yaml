module_ablation:
  base_agent: tactician
  variants: [tactician-no-rule-watch]
  rules: {rule_shift: yes}
  seed_set: 0-59
