"""Importing this registers the games with Gymnasium, as "peip.rl.ids:peip/duel-v1" does."""

from peip.rl.single import register_games

register_games()
