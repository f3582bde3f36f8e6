"""The agents, placed among one person's own scores against the reference opponent.

This is not HNIS, whose σ is the spread between people: here it is one person's from match to match.
"""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from msgspec import Struct

from peip.game import AnyGame
from peip.profiles.loading import load_profile
from peip.profiles.profile import Mode, Profile
from peip.registry import load_agent
from peip_lab.comparable import reference_key
from peip_lab.stats.estimates import mean
from peip_lab.store import Store

MATCHES_NEEDED = 3
PURPOSE = "scale"
SEEDS = tuple(f"scale-{number}" for number in range(10))


class Fixture(Struct, frozen=True):
    """A match that an agent has yet to play for the scale."""

    agent: str
    profile: Profile
    seed: str
    seat: int


class Placing(Struct, frozen=True):
    agent: str
    mode: Mode
    mean: float
    interval: tuple[float, float]
    matches: int


class OwnScale(Struct, frozen=True):
    opponent: str
    scores: list[float]  # the person's
    scripted: int  # matches that do not count, and why
    unfinished: int
    placings: list[Placing]
    to_play: list[Fixture]


def own_scale(store: Store, game: AnyGame) -> OwnScale:
    assert game.reference_agent
    rows = store.scores(reference_key(game))
    person = [row for row in rows if row.kind == "person"]
    scores = [row.score for row in person if row.complete and not row.synthetic]
    played = {
        (row.player, row.player_version, row.profile_hash, row.seed, row.seat): row.score
        for row in rows
        if row.purpose == PURPOSE
    }
    placings, to_play = [], []
    for agent, version, profile in _entrants(game) if len(scores) >= MATCHES_NEEDED else ():
        by_seed = defaultdict(list)
        for seed in SEEDS:
            for seat in range(game.seats):
                if (score := played.get((agent, version, profile.hash, seed, seat))) is None:
                    to_play.append(Fixture(agent, profile, seed, seat))
                else:
                    by_seed[seed].append(score)
        if (count := sum(map(len, by_seed.values()))) == len(SEEDS) * game.seats:
            # The two sides of one seed are not independent, so the seed is the unit.
            means = [fmean(sides) for sides in by_seed.values()]
            interval = mean(means).interval
            assert interval
            placings.append(Placing(agent, profile.mode, fmean(means), interval, count))
    return OwnScale(
        opponent=game.reference_agent,
        scores=scores,
        scripted=sum(row.synthetic for row in person),
        unfinished=sum(not row.complete and not row.synthetic for row in person),
        placings=placings,
        to_play=to_play,
    )


def _entrants(game: AnyGame) -> Iterator[tuple[str, str, Profile]]:
    for profile in map(load_profile, ("human-like", "open-cognition")):
        for agent in game.ladder:
            yield agent, load_agent(game.name, agent).version, profile
