# A stress test: actions that no player has (Type 3).
peip_profile:
  version: 1
  action:
    direct_state_mutation: true
    bypass_cooldown: true
    bypass_animation: true
