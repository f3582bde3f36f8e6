pooling:
  game: duel-teams
  agent: tactician
  seed_set: 0-59
