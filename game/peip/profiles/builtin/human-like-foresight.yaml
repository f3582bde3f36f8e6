# A stress test: human-like, with the privileges of foresight.
peip_profile:
  version: 1
  extends: human-like
  epistemic:
    future_state: true
    rng_seed: true
