"""Short ways to seat agents and play them."""

import os
import subprocess
import sys

from peip import Agent, Limits
from peip.chance import Seed
from peip.players.confinement import why_unavailable
from peip.players.local import LocalAgent
from peip.profiles.loading import load_profile
from peip.profiles.profile import Profile
from peip.referee.lockstep import play_lockstep
from peip.referee.match import Match
from peip.referee.player import Player, Seat
from peip.registry import load_agent
from peip_games.duel.host import Duel
from peip_games.duel.rules import Numbers

OPEN = load_profile("open-cognition")
HUMAN_LIKE = load_profile("human-like")
ORACLE = load_profile("oracle")
USUAL_ISOLATION = "process" if why_unavailable() else "confined"
PEIP = [sys.executable, "-m", "peip_app"]


class Scripted(Agent):
    """Answers with a function of the observation, and keeps all that it is told."""

    def __init__(self, policy=lambda seen: None):
        self.policy = policy
        self.seen = []  # those that it answered
        self.delivered = []

    def start(self, briefing):
        self.briefing = briefing

    def act(self, seen):
        self.seen.append(seen)
        self.delivered.append(seen)
        return self.policy(seen)

    def see_last(self, seen):
        self.delivered.append(seen)


def limited(**limits):
    return Profile(id="limited", limits=Limits(**limits))


def player(who):
    if isinstance(who, str):
        return LocalAgent(who, load_agent("duel", who)())
    return who if isinstance(who, Player) else LocalAgent(type(who).__name__, who)


def seat(who, profiles=OPEN, seed="1", game=None, **numbers):
    """A match that has not begun, and its players."""
    players = [player(each) for each in who]
    profiles = profiles if isinstance(profiles, list) else [profiles] * len(players)
    seats = [Seat(each.identity, profile) for each, profile in zip(players, profiles, strict=True)]
    numbers = Numbers(**numbers) if numbers else None
    return Match(game or Duel(), Seed.of(seed), seats, numbers), players


def play(who, *args, **kwargs):
    match, players = seat(who, *args, **kwargs)
    try:
        play_lockstep(match, players)
    finally:
        for each in players:
            each.close()
    return match


def peip(*arguments, **environment):
    """Run the command as a user would."""
    return subprocess.run(
        [*PEIP, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
        timeout=120,
    )


class Clock:
    def __init__(self):
        self.now = 100.0

    def __call__(self):
        return self.now
