# What the duel in teams is meant to be, as numbers. docs/balance.md explains the keys.
version: 1
seeds: 0-59
quick_seeds: 0-1
profile: human-like
targets:
  - id: T2
    since: 1
    says: neither team is favoured
    checks:
      - {measure: first_seat_wins, of: {agent: scout, matches: 600}, at_least: 0.45, at_most: 0.55}
