"""Ways to make a second history that may look the same as the first."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from peip.chance import Stream
from peip.outside.engine import CHANCE
from peip.outside.episode import Episode
from peip.outside.parity.history import Script, Turn

_LEFT_TO_CHANCE = -1  # no outcome has this number
_OF_EACH_KIND = 2


class Twin(Struct, frozen=True):
    script: Script
    differs_in: str
    by_seed: bool = False


class Openings:
    """Seeds whose first turn looks the same, to the person or to the agent."""

    def __init__(self) -> None:
        self._latest: dict[tuple[int, bool, bytes], tuple[int, bytes]] = {}
        self._looks: dict[int, set[bytes]] = defaultdict(set)  # to the person, by seat

    def twins(self, script: Script, first: Turn) -> Iterator[Twin]:
        self._looks[script.seat].add(first.person_key)
        seeds = set()
        for to_person, key in (True, first.person_key), (False, first.agent_key):
            seed, past = self._latest.get((script.seat, to_person, key), (0, first.past))
            self._latest[script.seat, to_person, key] = script.seed, first.past
            if past != first.past:
                seeds.add(seed)
        for seed in sorted(seeds):
            yield Twin(replace(script, seed=seed, opening=seed), "the seed", by_seed=True)

    def vary(self, seat: int) -> bool:
        return len(self._looks[seat]) > 1


def branches(script: Script, played: Episode, chance: Stream) -> Iterator[Twin]:
    """The same history, but for one outcome of chance, one move of another seat, or a redraw."""
    same = replace(script, drawn=tuple(played.drawn))
    others = [(t, n) for t, moves in enumerate(played.moves) for n in moves if n != script.seat]
    for _ in range(_OF_EACH_KIND):
        if drawn := list(played.drawn):
            drawn[chance.below(len(drawn))] = _LEFT_TO_CHANCE
            seed = chance.below(2**31)
            yield Twin(replace(same, seed=seed, drawn=tuple(drawn)), "an outcome of chance")
        if others:
            tick, seat = chance.choice(others)
            move = played.definition.seats[seat].action.sample(chance, played.choices[tick][seat])
            yield Twin(replace(same, moves={tick: {seat: move}}), "another seat's move")
        if played.definition.settings.redraw and played.moves:
            redraw = chance.below(played.tick), chance.below(2**31)
            yield Twin(replace(same, redraw=redraw), "what redraw changed")


def resampled(script: Script, playing: Episode) -> Iterator[Twin]:
    if history := playing.resample(script.seat, script.seed):
        drawn = tuple(move for who, move in history if who == CHANCE)
        made: list[dict[int, Any]] = [{who: move} for who, move in history if who != CHANCE]
        twin = replace(script, drawn=drawn, moves=dict(enumerate(made)))
        yield Twin(twin, "what the game's resampler changed")
