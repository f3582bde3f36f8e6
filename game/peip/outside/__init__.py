"""Other people's games, from Gymnasium, PettingZoo and OpenSpiel, as ordinary games.

An adapter gives each library one shape, an `Engine`, which as a rule runs in a process of its own.
`OutsideGame` puts an engine behind the game contract. docs/outside-games.md is the manual.
"""
