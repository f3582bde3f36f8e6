"""Short matches to watch, each played once, and what the tests that watch them share."""

from functools import cache

import pygame

from peip.chance import Seed
from peip.lineup import Lineup, play_headless
from peip.profiles.loading import load_profile
from peip.referee.seating import rule_numbers
from peip.registry import load_game
from peip.view import Overlay
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.views.painter import draw


@cache
def duel(profile="human-like"):
    game = load_game("duel")
    profiles = load_profile(profile), load_profile("human-like")
    numbers = rule_numbers(game, {"match_ticks": "1500"})
    return IndexedReplay(
        play_headless(Lineup.of(game, ["tactician", "scout"], profiles), Seed.of("3"), numbers)
    )


@cache
def teams():
    game = load_game("duel-teams")
    lineup = Lineup.of(game, ["scout"] * 4, [load_profile("human-like")])
    numbers = rule_numbers(game, {"match_ticks": "900", "hoard_interval": "60"})
    return IndexedReplay(play_headless(lineup, Seed.of("3"), numbers))


@cache
def keris():
    profiles = [load_profile("open-cognition")]
    return IndexedReplay(
        play_headless(Lineup.of(load_game("keris"), ["steward"], profiles), Seed.of("3"))
    )


def pixels(view, tick, overlay=None):
    surface = pygame.Surface(view.size, 0, 32)
    draw(surface, view, tick, overlay or Overlay())
    return pygame.surfarray.array3d(surface)
