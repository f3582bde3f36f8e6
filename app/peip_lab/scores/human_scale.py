"""The agents, placed among people's scores with the reference agent in the other seats.

With a study's baseline the scale is HNIS. Without one it is one person's own, whose σ is from match
to match and not between people.
"""

from collections.abc import Iterator
from statistics import fmean

from msgspec import Struct

from peip.chance import Seed
from peip.game import AnyGame
from peip.profiles.loading import load_profile
from peip.profiles.profile import Mode, Profile
from peip.registry import load_agent
from peip_lab.batch.series import sides
from peip_lab.live.plan import GUEST
from peip_lab.scores.baseline import Setting, baseline_for
from peip_lab.stats.estimates import Estimate, mean
from peip_lab.stats.hnis import hnis
from peip_lab.storage.comparable import reference_key
from peip_lab.storage.store import Store

MATCHES_NEEDED = 3
PURPOSE = "scale"
SEEDS = tuple(f"scale-{number}" for number in range(10))


class Fixture(Struct, frozen=True):
    """A match that an agent has yet to play for the scale."""

    agent: str
    profile: Profile
    seed: Seed
    seat: int


class Placing(Struct, frozen=True):
    agent: str
    mode: Mode
    mean: float
    interval: tuple[float, float]
    matches: int
    hnis: Estimate | None = None


class OwnScale(Struct, frozen=True):
    opponent: str | None
    scores: list[float]  # the person's
    scripted: int  # matches that do not count, and why
    unfinished: int
    placings: list[Placing]
    to_play: list[Fixture]
    people: list[float] = []  # each participant's mean, if there is a baseline
    where: Setting = "desktop"  # they took part
    view_versions: tuple[int, ...] = (1,)  # of the game's screen, that they had
    on_earlier_screens: int = 0  # the person's matches, which do not count either


def own_scale(store: Store, game: AnyGame) -> OwnScale:
    rows, baseline = store.scores(key := reference_key(game)), baseline_for(store, key)
    person = [row for row in rows if row.kind == "person" and row.purpose == "play"]
    person = [row for row in person if row.player != GUEST.name]
    finished = [row for row in person if row.complete and not row.synthetic]
    newest = max((row.view_version for row in finished), default=1)
    scores = [row.score for row in finished if row.view_version == newest]
    played = {
        (row.player, row.player_version, row.profile_hash, row.seed, row.seat): row.score
        for row in rows
        if row.purpose == PURPOSE
    }
    deals = baseline.deals if baseline else [(s, seat) for s in SEEDS for seat in sides(game)]
    placings, to_play = [], []
    for agent, version, profile in (
        _entrants(game) if baseline or len(scores) >= MATCHES_NEEDED else ()
    ):
        own: dict[tuple[str, int], float] = {}
        for seed, seat in deals:
            if (score := played.get((agent, version, profile.hash, seed, seat))) is None:
                to_play.append(Fixture(agent, profile, Seed(seed, bool(baseline)), seat))
            else:
                own[seed, seat] = score
        if len(own) == len(deals):
            # The two sides of one seed are not independent, so the seed is the unit.
            means = (
                baseline.matched(own)
                if baseline
                else [fmean(own[seed, seat] for seat in sides(game)) for seed in SEEDS]
            )
            normalised = hnis(baseline.scores, means).estimate if baseline else None
            y = fmean(means)
            interval = mean(means).interval or (y, y)
            placings.append(Placing(agent, profile.mode, y, interval, len(deals), normalised))
    return OwnScale(
        opponent=game.reference_agent,
        scores=scores,
        scripted=sum(row.synthetic for row in person),
        unfinished=sum(not row.complete and not row.synthetic for row in person),
        placings=placings,
        to_play=to_play,
        people=[fmean(own) for own in baseline.scores.values()] if baseline else [],
        where=baseline.where if baseline else "desktop",
        view_versions=baseline.view_versions if baseline else (1,),
        on_earlier_screens=len(finished) - len(scores),
    )


def _entrants(game: AnyGame) -> Iterator[tuple[str, str, Profile]]:
    modes = ["human-like", "open-cognition"] if game.tick_rate else ["open-cognition"]
    for profile in map(load_profile, modes):
        for agent in game.ladder:
            yield agent, load_agent(game.name, agent).version, profile
