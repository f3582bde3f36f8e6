"""What a seat had been shown or told of its opponent, in words."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from math import hypot

from peip_app.translation import tr
from peip_games.duel.rules import Observation, Rules
from peip_games.duel.rules.geometry import TICK_RATE, TILE, direction_of, tile_at
from peip_games.duel.rules.observation import Sound

_IT_HEARD = tr("It heard {what} to the {way}, {far}.")
_SOUNDS = {
    "rustle": tr("steps in brush"),
    "bolt": tr("a bolt"),
    "blink": tr("a blink"),
    "snare": tr("a snare being laid"),
    "ward": tr("a ward being planted"),
    "hit": tr("a hit"),
    "knockout": tr("a knock-out"),
    "bank": tr("embers being banked"),
    "alarm": tr("its hearth's alarm"),
    "signal": tr("a signal"),
    "hoard": tr("a hoard being opened"),
}
BEARINGS = {
    "n": tr("north"),
    "ne": tr("north-east"),
    "e": tr("east"),
    "se": tr("south-east"),
    "s": tr("south"),
    "sw": tr("south-west"),
    "w": tr("west"),
    "nw": tr("north-west"),
}
_BANDS = {"near": tr("near"), "mid": tr("some way off"), "far": tr("far off")}
_LOOK_BACK = 10 * TICK_RATE
_MOST_CLUES = 4


class Clues:
    def __init__(self, rules: Rules, seen: Sequence[Observation]) -> None:
        self._rules = rules
        self._seen = seen
        self._ticks = [each.tick for each in seen]

    def granted(self, tick: int) -> str | None:
        """Where a privilege had put the opponent."""
        seen = self._latest_by(tick)
        if not (seen.grants and seen.grants.enemies):
            return None
        dx, dy = seen.grants.enemies[0].x - seen.me.x, seen.grants.enemies[0].y - seen.me.y
        return tr(
            "It was told where the opponent was: {tiles} tiles to the {way} (grant hidden_units).",
            tiles=round(hypot(dx, dy) / TILE),
            way=BEARINGS.get(direction_of(dx, dy), "–"),
        )

    def before(self, tick: int, cited: Iterable[int]) -> list[tuple[int, str]]:
        """Those at the ticks that the agent cited and then the rest, each the latest first."""
        last, named = bisect_right(self._ticks, tick), set(cited)
        used = self._latest(index for index in range(last) if self._ticks[index] in named)
        recent = self._latest(range(bisect_left(self._ticks, tick - _LOOK_BACK), last))
        found = [
            (at, tr("{clue} It says that it used this.", clue=clue)) for clue, at in used.items()
        ]
        found += [(at, clue) for clue, at in recent.items() if clue not in used]
        nothing = tick, tr("Nothing in the last 10 s pointed to the opponent.")
        return found[:_MOST_CLUES] or [nothing]

    def _latest_by(self, tick: int) -> Observation:
        return self._seen[bisect_right(self._ticks, tick) - 1]

    def _latest(self, indices: Iterable[int]) -> dict[str, int]:
        ticks: dict[str, int] = {}
        for index in sorted(indices, reverse=True):
            for clue in self._at(index):
                ticks.setdefault(clue, self._ticks[index])
        return ticks

    def _at(self, index: int) -> Iterator[str]:
        seen, before = self._seen[index], self._seen[max(index - 1, 0)]
        if seen.enemies and not self._seen[min(index + 1, len(self._seen) - 1)].enemies:
            if way := BEARINGS.get(seen.enemies[0].heading):
                yield tr("It lost sight of the opponent, heading {way}.", way=way)
            else:
                yield tr("It lost sight of the opponent.")
        if (banked := seen.enemy_bank - before.enemy_bank) > 0:
            yield tr("The opponent's score rose by {count}, so it was at home.", count=banked)
        if any(event.kind == "sprung" and not event.mine for event in seen.events):
            yield tr("Its snare was sprung.")
        if index and not seen.enemies and self._finds_a_well_emptied(index):
            yield tr("It found a well emptied.")
        yield from heard(seen.sounds)

    def _finds_a_well_emptied(self, index: int) -> bool:
        """One that it had last seen stocked, and did not empty itself."""
        seen, before = self._seen[index], self._seen[index - 1]
        for tile in self._lit_wells(seen) - self._lit_wells(before) - _stocked(seen):
            looks = (past for past in reversed(self._seen[:index]) if tile in self._lit_wells(past))
            if (last := next(looks, None)) and tile in _stocked(last):
                return True
        return False

    def _lit_wells(self, seen: Observation) -> set[int]:
        grid = self._rules.terrain.grid
        lit = grid.lit(tile_at(seen.me.x, seen.me.y), self._rules.numbers.sight_tiles)
        return {tile for tile, _ in grid.well_tiles if tile in lit}


def _stocked(seen: Observation) -> set[int]:
    return {tile_at(heap.x, heap.y) for heap in seen.embers}


def heard(sounds: Iterable[Sound], sentence: str = _IT_HEARD) -> list[str]:
    return [_heard(sound, sentence) for sound in sounds if sound.kind in _SOUNDS]


def _heard(sound: Sound, sentence: str) -> str:
    what, way, far = _SOUNDS[sound.kind], BEARINGS[sound.direction], _BANDS[sound.distance]
    return sentence.format(what=what, way=way, far=far)
