# What the duel is meant to be, as numbers. docs/balance.md explains the keys.
version: 1
seeds: 0-59
quick_seeds: 0-3
profile: human-like
targets:
  - id: D1
    since: 1
    says: each rung of the ladder beats the one below, in both modes
    checks:
      - {measure: wins, of: {agent: greedy, opponent: random}, at_least: 0.7}
      - {measure: wins, of: {agent: scout, opponent: greedy}, at_least: 0.7}
      - {measure: wins, of: {agent: tactician, opponent: scout}, at_least: 0.7}
      - {measure: wins, of: {agent: greedy, opponent: random, profile: open-cognition, opponent_profile: open-cognition}, at_least: 0.7}
      - {measure: wins, of: {agent: scout, opponent: greedy, profile: open-cognition, opponent_profile: open-cognition}, at_least: 0.7}
      - {measure: wins, of: {agent: tactician, opponent: scout, profile: open-cognition, opponent_profile: open-cognition}, at_least: 0.7}
  - id: D2
    since: 1
    says: neither side is favoured
    checks:
      - {measure: first_seat_wins, of: {agent: scout, matches: 1000}, at_least: 0.45, at_most: 0.55}
  - id: D3
    since: 1
    says: no one-note strategy does well against tactician
    checks:
      - {measure: wins, of: {agent: tactician-only-gather, opponent: tactician}, at_most: 0.35}
      - {measure: wins, of: {agent: tactician-only-hunt, opponent: tactician}, at_most: 0.35}
      - {measure: wins, of: {agent: tactician-only-raid, opponent: tactician}, at_most: 0.35}
      - {measure: wins, of: {agent: tactician-only-camp, opponent: tactician}, at_most: 0.35}
  - id: D4
    since: 1
    says: every mechanic earns its place
    checks:
      - {measure: y, of: {agent: tactician}, minus: {agent: tactician-no-bolt}, surely_above: 0}
      - {measure: y, of: {agent: tactician}, minus: {agent: tactician-no-blink}, surely_above: 0}
      - {measure: y, of: {agent: tactician}, minus: {agent: tactician-no-raid}, surely_above: 0}
      - {measure: y, of: {agent: tactician}, minus: {agent: tactician-no-hearing}, surely_above: 0}
      - {measure: y, of: {agent: tactician}, minus: {agent: tactician-no-snare-ward}, surely_above: 0}
  - id: D5
    since: 1
    says: information matters
    checks:
      - {measure: y, of: {agent: tactician, profile: human-like-oracle}, minus: {agent: tactician}, surely_above: 0}
      - {measure: y, of: {agent: tactician}, minus: {agent: tactician-no-belief}, surely_above: 0}
  - id: D6
    since: 1
    says: speed is not everything
    checks:
      - {measure: wins, of: {agent: tactician, opponent: greedy, opponent_profile: open-cognition}, at_least: 0.7}
  - id: D7
    since: 1
    says: every map is connected, and the same from both sides
    checks:
      - {measure: mean, fact: map_is_fair, of: {agent: scout, matches: 1000}, at_least: 1}
      - {measure: mean, fact: map_is_fair, of: {agent: tactician}, at_least: 1}
  - id: D8
    since: 1
    says: players meet
    checks:
      - {measure: median, fact: first_sight, of: {agent: scout, matches: 1000}, at_most: 25}
      - {measure: median, fact: encounters, of: {agent: scout, matches: 1000}, at_least: 4}
      - {measure: median, fact: first_sight, of: {agent: tactician}, at_most: 25}
      - {measure: median, fact: encounters, of: {agent: tactician}, at_least: 4}
