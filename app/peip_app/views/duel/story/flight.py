"""What became of one bolt. Nothing has an id, so it is followed from each moment to the next."""

from collections.abc import Sequence
from math import dist, inf

from msgspec import Struct

from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import TICK_RATE
from peip_games.duel.rules.numbers import TOP_SPEED
from peip_games.duel.rules.observation import Bolt, Event, Me


class Flight(Struct, frozen=True):
    hit: bool
    nearest: float  # that it came to an opponent, in pixels


def follow(revealed: Sequence[Sequence[Observation]], seat: int, rivals: Sequence[int]) -> Flight:
    """`revealed` begins at the moment that shows the cast."""
    cast = revealed[0][seat]
    release, nearest = cast.tick + cast.me.windup, inf
    bolt: Bolt | None = None
    ticks = revealed[1][0].tick - cast.tick if len(revealed) > 1 else 1
    reach = TOP_SPEED * (ticks + 1) / TICK_RATE  # whatever a rule shift has made of its speed
    for frame in revealed:
        own, theirs = frame[seat], [frame[rival] for rival in rivals]
        if own.tick < release:
            continue
        last = bolt or own.me
        bolt = _next(own, last, reach)
        if bolt is None:
            hits = (it for seen in theirs for it in seen.events if it.kind == "hit" and it.mine)
            return Flight(any(gap(last, hit) <= reach for hit in hits), nearest)
        nearest = min([nearest, *(gap(bolt, seen.me) for seen in theirs if seen.me.health)])
    return Flight(False, nearest)


def gap(one: Me | Bolt, other: Me | Bolt | Event) -> float:
    return dist((one.x, one.y), (other.x, other.y))


def _next(seen: Observation, last: Me | Bolt, reach: float) -> Bolt | None:
    assert seen.grants
    alike = (
        bolt
        for bolt in seen.grants.bolts or ()
        if bolt.mine
        and gap(last, bolt) <= reach
        and (isinstance(last, Me) or (bolt.vx, bolt.vy) == (last.vx, last.vy))
    )
    return min(alike, key=lambda bolt: gap(last, bolt), default=None)
