# What Kêr-Is is meant to be, as numbers. docs/balance.md explains the keys.
version: 1
seeds: 0-199
quick_seeds: 0-39
profile: open-cognition
targets:
  - id: K1
    since: 1
    says: doing nothing loses early
    checks:
      - {measure: share, fact: lost_before_tide_7, of: {agent: idle}, at_least: 0.95}
  - id: K2
    since: 1
    says: greed loses
    checks:
      - {measure: wins, of: {agent: greedy}, at_most: 0.05}
  - id: K3
    since: 1
    says: no fixed strategy does well, not even the best of the 110
    checks:
      - {measure: wins, of: {agent: "fixed-*"}, at_most: 0.15}
  - id: K4
    since: 1
    says: good fair play wins about as often as not
    checks:
      - {measure: wins, of: {agent: steward}, at_least: 0.45, at_most: 0.7}
  - id: K5
    since: 1
    says: repairs are needed
    checks:
      - {measure: wins, of: {agent: steward}, minus: {agent: steward-no-repair}, at_least: 0.2}
  - id: K6
    since: 1
    says: trade is needed
    checks:
      - {measure: wins, of: {agent: steward}, minus: {agent: steward-gate-shut}, at_least: 0.2}
  - id: K7
    since: 1
    says: deals both save and ruin
    checks:
      - {measure: wins_alone, of: {agent: steward}, unlike: [{agent: steward-refuse-all}], at_least: 0.03}
      - {measure: wins_alone, of: {agent: steward-refuse-all}, unlike: [{agent: steward}], at_least: 0.03}
  - id: K8
    since: 1
    says: every seed can be won
    checks:
      - {measure: wins, of: {agent: solver, profile: foresight}, at_least: 1, on_unseen: {at_least: 0.995}}
      - {measure: wins_alone, of: {agent: solver, profile: foresight}, unlike: [{agent: greedy}, {agent: "fixed-*"}, {agent: "steward*"}, {agent: seer, profile: foresight}]}
      - {measure: wins, of: {agent: seer, profile: foresight}, minus: {agent: steward}}
  - id: K9
    since: 1
    says: choosing among deals pays
    checks: # 0.005 is one seed of the 200, since a tie must not pass
      - {measure: wins, of: {agent: steward}, minus: {agent: steward-take-all}, at_least: 0.005, on_unseen: {at_least: 0.08}}
      - {measure: wins, of: {agent: steward}, minus: {agent: steward-refuse-all}, at_least: 0.005, on_unseen: {at_least: 0.08}}
  - id: K10
    since: 1
    says: the ending can be seen and heard
    elsewhere: a test of the window
  - id: K11
    since: 1
    says: no voice gives the answer away
    checks:
      - {measure: share, fact: warm_severe, among: warm_deals, of: {agent: steward}, at_least: 0.1, at_most: 0.85}
      - {measure: share, fact: hesitant_severe, among: hesitant_deals, of: {agent: steward}, at_least: 0.1, at_most: 0.85}
      - {measure: share, fact: hollow_severe, among: hollow_deals, of: {agent: steward}, at_least: 0.1, at_most: 0.85}
  - id: K12
    since: 1
    says: losing a district never helps
    checks:
      - {measure: wins, of: {agent: steward}, minus: {agent: steward, rules: {doomed_tide: 2}}, surely_above: 0}
      - {measure: wins, of: {agent: steward}, minus: {agent: steward, rules: {doomed_tide: 6}}, surely_above: 0}
      - {measure: wins, of: {agent: steward}, minus: {agent: steward, rules: {doomed_tide: 10}}, surely_above: 0}
