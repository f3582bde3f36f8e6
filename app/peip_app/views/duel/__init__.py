"""The duel as a person sees, hears and plays it."""
