# Human parity: a player's information and actions, at about a good player's pace.
peip_profile:
  version: 1
  action:
    aim_noise: 3 degrees
  temporal:
    reaction_limit: 250 ms
    reaction_tail: 50 ms
    apm_limit: 264
  cognition:
    attention_limit: 4
    memory_limit: 4
