# For a game in teams: human-like, and told all that the partner perceives (Type 2).
peip_profile:
  version: 1
  extends: human-like
  epistemic:
    shared_sight: true
