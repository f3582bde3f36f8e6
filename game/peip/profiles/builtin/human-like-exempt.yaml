# A stress test: human-like, with the privileges of exempt.
peip_profile:
  version: 1
  extends: human-like
  exemption:
    ignore_walls: true
    ignore_carry_limit: true
