cross_play:
  game: duel-teams
  agents: [tactician, scout, greedy]
  seed_set: 0-29
