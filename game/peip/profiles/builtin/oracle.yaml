# A stress test: open-cognition plus all hidden information about the present (Type 2).
peip_profile:
  version: 1
  extends: open-cognition
  epistemic:
    hidden_enemy_state: true
    engine_private_state: true
