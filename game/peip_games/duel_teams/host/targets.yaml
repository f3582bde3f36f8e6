# What the duel in teams is meant to be, as numbers. docs/balance.md explains the keys.
version: 1
seeds: 0-59
quick_seeds: 0-1
profile: human-like
targets:
  - id: T1
    since: 1
    says: a pair of each rung of the ladder beats a pair of the one below
    checks:
      - {measure: wins, of: {agent: greedy, partner: greedy, opponent: random}, at_least: 0.7}
      - {measure: wins, of: {agent: scout, partner: scout, opponent: greedy}, at_least: 0.7}
      - {measure: wins, of: {agent: tactician, partner: tactician, opponent: scout}, at_least: 0.7}
  - id: T2
    since: 1
    says: neither team is favoured
    checks:
      - {measure: first_seat_wins, of: {agent: scout, matches: 600}, at_least: 0.45, at_most: 0.55}
  - id: T3
    since: 1
    says: talking pays
    checks:
      - {measure: y, of: {agent: tactician, partner: tactician, opponent: tactician-silent}, surely_above: 0}
  - id: T4
    since: 1
    says: pooling pays more
    checks:
      - measure: y
        of:
          agent: tactician
          profile: human-like-shared-sight
          partner: tactician
          partner_profile: human-like-shared-sight
          opponent: tactician
        surely_above: 0
  - id: T5
    since: 1
    says: tactician is a good partner to a stranger
    checks:
      - {measure: y, of: {agent: tactician}, minus: {agent: tactician-heedless}, surely_above: 0}
  - id: T6
    since: 1
    says: thinking pays against an equal
    checks:
      - {measure: y, of: {agent: tactician, partner: tactician, opponent: tactician-no-planner}, surely_above: 0}
