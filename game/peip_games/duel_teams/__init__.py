"""The duel in teams: two against two, where each seat knows only its own part."""
