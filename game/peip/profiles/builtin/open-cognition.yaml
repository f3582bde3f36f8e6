# Interface parity: a player's information and actions, with no limit that stands in for a body.
peip_profile:
  version: 1
