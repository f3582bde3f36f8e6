"""What the lab has found for one agent in both modes, over many seeds.

It comes from this machine's store, or from the record that ships beside this file. Either counts
only if the rules, the opposition, the agent's version and both profiles are the ones asked about.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

import msgspec
from msgspec import Struct

from peip.game import AnyGame
from peip.records.recording import rules_hash
from peip.referee.observation_firewall import observation_rate
from peip.referee.player import Seat
from peip.teams import opponents_of, partners_of
from peip_lab.batch.perform import PURPOSE
from peip_lab.batch.series import sides
from peip_lab.stats.estimates import Estimate, mean
from peip_lab.storage.comparable import comparable_key
from peip_lab.storage.store import Score, Store

SHIPPED = Path(__file__).with_name("mode_scores.json")
LEAST_SEEDS = 4  # as many as a quick run plays
_VERSION = 1


class Subject(Struct, frozen=True):
    """Whose scores are meant, and on what terms."""

    key: str  # the game, its rules and the other seats; see `comparable_key`
    agent: str
    agent_version: str
    profiles: tuple[str, str]  # the hashes of the Human-Like one and the Open-Cognition one

    @classmethod
    def of(cls, game: AnyGame, limited: Sequence[Seat], free: Sequence[Seat]) -> "Subject":
        """The first seat of two lineups that differ only in its mode, under the standard rules."""
        named = [(seat.player.name, seat.player.version, seat.profile.hash) for seat in limited]
        key = comparable_key(
            rules_hash(game, game.numbers_type()),
            limited[0].profile,
            observation_rate(game, limited[0].profile),
            [named[seat] for seat in opponents_of(game, 0)],
            [named[seat] for seat in partners_of(game, 0)],
        )
        agent, version, profile = named[0]
        return cls(key, agent, version, (profile, free[0].profile.hash))


class ModeScores(Struct, frozen=True):
    """By seed, the mean of its sides. Both modes have the same seeds."""

    subject: Subject
    human_like: dict[str, float]
    open_cognition: dict[str, float]


class ShippedScores(Struct, frozen=True):
    version: int
    scores: list[ModeScores]


class ModeFigure(Struct, frozen=True):
    human_like: Estimate
    open_cognition: Estimate
    gain: Estimate  # by lifting the limits, seed for seed
    shipped: bool


def mode_figure(store: Store, game: AnyGame, subject: Subject) -> ModeFigure | None:
    """Of the two sources, the one with more seeds. `None` if neither has enough."""
    own = stored_scores(store, game, subject)
    best = max([own, *shipped_scores(subject)], key=lambda scores: len(scores.human_like))
    if len(best.human_like) < LEAST_SEEDS:
        return None
    limited = list(best.human_like.values())
    free = [best.open_cognition[seed] for seed in best.human_like]
    gains = [after - before for before, after in zip(limited, free, strict=True)]
    return ModeFigure(mean(limited), mean(free), mean(gains), shipped=best is not own)


def stored_scores(store: Store, game: AnyGame, subject: Subject) -> ModeScores:
    """Only the lab's matches: someone who watches can stop those that they dislike."""
    wanted = PURPOSE, subject.agent, subject.agent_version
    rows = [
        r for r in store.scores(subject.key) if (r.purpose, r.player, r.player_version) == wanted
    ]
    limited, free = (
        _by_seed((row for row in rows if row.profile_hash == profile), sides(game))
        for profile in subject.profiles
    )
    seeds = [seed for seed in limited if seed in free]
    return ModeScores(subject, {s: limited[s] for s in seeds}, {s: free[s] for s in seeds})


def shipped_scores(subject: Subject) -> list[ModeScores]:
    record = msgspec.json.decode(SHIPPED.read_bytes(), type=ShippedScores)
    return [each for each in record.scores if each.subject == subject]


def encode_for_shipping(scores: Sequence[ModeScores]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(ShippedScores(_VERSION, list(scores)))) + b"\n"


def _by_seed(rows: Iterable[Score], seats: Sequence[int]) -> dict[str, float]:
    """Those seeds that were played from every side."""
    latest = {(row.seed, row.seat): row.score for row in rows}
    return {
        seed: fmean(latest[seed, seat] for seat in seats)
        for seed, _ in latest
        if all((seed, seat) in latest for seat in seats)
    }
