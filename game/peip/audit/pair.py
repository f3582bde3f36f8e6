"""Run a world and its twin on, side by side, until the seat may rightly tell them apart."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from typing import Any

from msgspec import Raw, Struct
from msgspec.structs import replace

from peip.agent import Limits
from peip.audit.differences import differences
from peip.chance import Seed, Stream
from peip.encoding import encode
from peip.game import AnyGame, Observation
from peip.profiles.profile import Profile
from peip.referee.match import Match, Position
from peip.referee.player import Answer, Identity, Seat

ACTIONS, SEED = "the others' actions", "the referee's seed"  # parts that every game has
LONGEST_SECONDS = 8
LONGEST_TURNS = 50

Tap = Callable[[Match, int], Callable[[Observation], object]]
"""Makes one more thing of a seat's observations, such as an action mask or pixels, to compare."""

_PROBER = Identity(name="audit", version="1", kind="agent", isolation="in-process")


class Setting(Struct, frozen=True):
    """One seat at one moment of a real match."""

    game: AnyGame
    profile: Profile
    taps: Mapping[str, Tap]
    seed: str
    position: Position
    seat: int

    @property
    def finished(self) -> bool:
        return not self.game.acting(self.position.world)

    def chance(self, purpose: str) -> Stream:
        return Stream(self.seed, f"audit/{self.position.tick}/{self.seat}/{purpose}")

    def twin(self, parts: Sequence[str]) -> Any:
        disclosure = self.game.disclosure()
        world = disclosure.copy(self.position.world)
        for part in parts:
            if part not in (ACTIONS, SEED):
                disclosure.redraw(world, part, self.seat, self.chance(part))
        return world


class Ending(Struct, frozen=True):
    """How a pair ended. With none of the last three set, it ran out of time."""

    observations: int
    tick: int
    leak: str | None = None  # where it surfaced
    revealed: str | None = None  # what the seat was then entitled to know
    shown: bool = False  # whether the reveal reached it


class _Moment(Struct, frozen=True, gc=False):
    tick: int
    entitled: Mapping[str, object]
    received: bytes


def run_pair(setting: Setting, parts: Sequence[str]) -> Ending:
    real = _moments(setting, setting.twin(()), setting.seed, "others")
    others = "unlike" if ACTIONS in parts else "others"
    twin = _moments(setting, setting.twin(parts), "twin" if SEED in parts else setting.seed, others)
    count, tick = 0, setting.position.tick
    for first, second in zip(real, twin, strict=False):
        tick, same = first.tick, first.received == second.received
        if first.entitled != second.entitled:
            what = next(k for k, own in first.entitled.items() if own != second.entitled.get(k))
            shown = not same or _unordered(first.entitled) == _unordered(second.entitled)
            return Ending(count, tick, revealed=what, shown=shown)
        count += 1
        if not same:
            return Ending(
                count, tick, leak=differences(Raw(first.received), Raw(second.received))[0]
            )
    return Ending(count, tick)


def _unordered(entitled: Mapping[str, Any]) -> Mapping[str, object]:
    """The order of events need not show: a game may sort them, to hide who did which."""
    return {**entitled, "events": sorted(entitled["events"], key=repr)}


def _moments(setting: Setting, world: Any, seed: str, others_purpose: str) -> Iterator[_Moment]:
    """At each of the seat's observations: what it may know, and all that has reached it."""
    game, me, start = copy(setting.game), setting.seat, setting.position.tick
    disclosure = game.disclosure()
    unlimited = replace(setting.profile, limits=Limits())
    seats = [Seat(_PROBER, setting.profile if s == me else unlimited) for s in range(game.seats)]
    match = Match(game, Seed.of(seed), seats, position=Position(start, world, setting.seed))
    own_chance, others_chance = setting.chance("own"), setting.chance(others_purpose)
    briefing = match.briefing(me)
    taps = {name: tap(match, me) for name, tap in setting.taps.items()}
    received: dict[str, object] = {"briefing": briefing}
    news: list[object] = []
    kept: tuple[Observation, bytes] | None = None
    read = 0

    def moment(seen: Observation) -> _Moment:
        nonlocal received, news, kept, read
        received["verdicts"] = [each for each in match.log[read:] if each.seat == me]
        received |= {name: tap(seen) for name, tap in taps.items()}
        if kept and encode(kept[0]) != kept[1]:
            received["an observation that was kept"] = kept[0]
        kept = seen, encode(seen)
        received["observation"] = Raw(kept[1])
        entitled = {**disclosure.knowledge(world, me), "events": news}
        # In any game a seat is told that the match is over, and when.
        entitled["the end"] = received["the end"] = match.tick if match.over else None
        whole = _Moment(match.tick, entitled, encode(received))
        received, news, read = {}, [], len(match.log)
        return whole

    end = start + (LONGEST_SECONDS * game.tick_rate if game.tick_rate else LONGEST_TURNS)
    while not match.over and match.tick < end:
        for seat in match.due():
            seen = match.observe(seat)
            action = disclosure.probe(seen, own_chance if seat == me else others_chance)
            match.submit(seat, Answer(seen.tick, action))
            if seat == me:
                yield moment(seen)
        if match.may_step() and (events := match.step()):
            news += disclosure.news(world, me, events)
    if match.over and (last := match.observe_last(me)) is not None:
        yield moment(last)
