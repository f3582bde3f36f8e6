"""Short matches to watch, each played once, and what the tests that watch them share."""

from functools import cache

import pygame

from peip.chance import Seed
from peip.players.agent_log import AgentLog
from peip.profiles.loading import load_profile
from peip.referee.seating import rule_numbers
from peip.registry import load_game
from peip_app.replays.film import Film
from peip_lab.headless import play_headless
from support.matches import player


@cache
def duel(profile="human-like"):
    game = load_game("duel")
    profiles = load_profile(profile), load_profile("human-like")
    numbers = rule_numbers(game, {"match_ticks": "1500"})
    return Film(play_headless(game, ["tactician", "scout"], profiles, Seed.of("3"), numbers))


@cache
def keris():
    profiles = [load_profile("open-cognition")]
    return Film(play_headless(load_game("keris"), ["steward"], profiles, Seed.of("3")))


def hired(who):
    """An agent in this process, with what the window asks of one in a child process."""
    agent = player(who)
    agent.log, agent.late_trouble = AgentLog(), None
    return agent


def pixels(view, tick):
    surface = pygame.Surface(view.size, 0, 32)
    view.draw(surface, tick)
    return pygame.surfarray.array3d(surface)
