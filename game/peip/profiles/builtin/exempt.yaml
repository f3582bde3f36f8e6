# A stress test: rules that do not bind it (Type 5).
peip_profile:
  version: 1
  exemption:
    ignore_walls: true
    ignore_carry_limit: true
