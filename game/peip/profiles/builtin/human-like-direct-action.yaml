# A stress test: human-like, with the privileges of direct-action.
peip_profile:
  version: 1
  extends: human-like
  action:
    direct_state_mutation: true
    bypass_cooldown: true
    bypass_animation: true
