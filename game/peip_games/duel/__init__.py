"""The duel: a two-minute fight for embers in a dark ruin."""
