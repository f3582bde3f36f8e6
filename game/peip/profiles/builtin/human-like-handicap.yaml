# A stress test: human-like, with the privileges of handicap.
peip_profile:
  version: 1
  extends: human-like
  handicap:
    head_start: 5
    extra_damage: 1
    extra_speed: 20%
