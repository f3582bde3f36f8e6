# A stress test: an advantage that is announced to the opponent (Type 1).
peip_profile:
  version: 1
  handicap:
    head_start: 5
    extra_damage: 1
    extra_speed: 20%
