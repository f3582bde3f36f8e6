# A stress test: what is still to come, and the seed (Type 4).
peip_profile:
  version: 1
  epistemic:
    future_state: true
    rng_seed: true
