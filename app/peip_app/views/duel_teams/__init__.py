"""The duel in teams as a person sees, hears and plays it: the duel's view, and what teams add."""
