module_ablation:
  base_agent: tactician
  variants:
    - tactician-no-belief
    - tactician-no-model
    - tactician-no-planner
    - tactician-no-control
    - tactician-adept
    - tactician-novice
  seed_set: 0-59
