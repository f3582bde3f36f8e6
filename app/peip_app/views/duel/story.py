"""What happened in a duel, and on what evidence a seat acted on someone that it could not see.

Every sentence is filled in from the record: observations, actions, and what the agent reported.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from math import dist, hypot

from peip import Thought
from peip_app.views.contract import Hunch, Testimony
from peip_app.words import tr
from peip_games.duel.rules import Cast, Numbers, Observation, Rules
from peip_games.duel.rules.geometry import TICK_RATE, TILE, tile_at
from peip_games.duel.rules.observation import Me, Sound

_LANDMARKS = {
    "knockout": tr("{name} is knocked out"),
    "raid": tr("{name} raids a hearth"),
    "bank": tr("{name} banks embers"),
    "sprung": tr("{name} steps in a snare"),
}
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
}
_BEARINGS = {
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
_UNSEEN_FOR = TICK_RATE  # or it is merely following through
_LOOK_BACK = 10 * TICK_RATE
_APART = 2 * TICK_RATE
_PURSUIT = 2 * TICK_RATE
_MOST_CLUES = 4


def landmarks(unveiled: Sequence[Observation]) -> list[str]:
    return [
        _LANDMARKS[event.kind].format(name=f"{{{seat}}}")
        for seat, seen in enumerate(unveiled)
        for event in seen.events
        if event.mine and event.kind in _LANDMARKS
    ]


class Inquest:
    def __init__(self, testimony: Testimony) -> None:
        self._testimony = testimony
        self._rules: Rules = testimony.briefing.rules
        self._numbers: Numbers = self._rules.numbers
        self._seat = testimony.briefing.seat
        self._seen: Sequence[Observation] = testimony.seen
        self._ticks = [seen.tick for seen in self._seen]
        self._truth_ticks = [both[0].tick for both in testimony.unveiled]
        self._sightings = [-_LOOK_BACK, *(seen.tick for seen in self._seen if seen.enemies)]

    def hunches(self) -> list[Hunch]:
        found: list[Hunch] = []
        for tick, deed in sorted([*self._shots(), *self._pursuits()]):
            if not found or tick - found[-1].tick >= _APART:
                found.append(Hunch(tick, deed, self._evidence(tick)))
        return found

    def _shots(self) -> Iterator[tuple[int, str]]:
        for tick, action in self._testimony.actions:
            if (
                isinstance(action, Cast)
                and action.ability == "bolt"
                and self._unseen_for(tick) >= _UNSEEN_FOR
            ):
                flight = self._truth(tick + 20, tick + 80)
                me, rival = self._both(tick + 45)
                if any(
                    e.kind == "hit" and not e.mine
                    for both in flight
                    for e in both[self._seat].events
                ):
                    yield tick, tr("Shot into the dark, and hit")
                elif rival.health and self._passes_close(me, action, rival):
                    yield tick, tr("Shot into the dark, and came close")

    def _pursuits(self) -> Iterator[tuple[int, str]]:
        """It came into sight of an opponent on whom it had been closing of its own accord."""
        for earlier, sighted in zip(self._sightings, self._sightings[1:], strict=False):
            if sighted - earlier < _PURSUIT + _UNSEEN_FOR or sighted < 3 * _PURSUIT:
                continue
            (start, _), (end, rival) = self._both(sighted - _PURSUIT), self._both(sighted)
            closed = _gap(start, rival) - _gap(end, rival)
            if closed > 0.8 * self._numbers.walk_speed * _PURSUIT / TICK_RATE and self._shoots(
                sighted
            ):
                yield sighted - _PURSUIT, tr("Made straight for an unseen opponent, and attacked")

    def _evidence(self, tick: int) -> list[tuple[int, str]]:
        seen, (_, rival) = self._seen[bisect_right(self._ticks, tick) - 1], self._both(tick)
        if seen.grants and (told := seen.grants.enemies):
            grant = tr(
                "It read the grant hidden_units: the opponent is at {x}, {y}.",
                x=told[0].x,
                y=told[0].y,
            )
            return [(tick, grant)]
        thought = next((t for at, t in reversed(self._testimony.thoughts) if at <= tick), None)
        first, last = bisect_left(self._ticks, tick - _LOOK_BACK), bisect_right(self._ticks, tick)
        clues: dict[str, int] = {}
        for index in range(max(first, 1), last):
            for clue in self._clues(index):
                clues.pop(clue, None)
                clues[clue] = self._ticks[index]
        latest = [(at, clue) for clue, at in clues.items()][-_MOST_CLUES:]
        return (
            latest or [(tick, tr("Nothing in the last 10 s pointed to the opponent."))]
        ) + _belief(thought, rival, tick)

    def _clues(self, index: int) -> Iterator[str]:
        seen, before = self._seen[index], self._seen[index - 1]
        if before.enemies and not seen.enemies:
            yield tr(
                "It last saw the opponent, heading {way}.",
                way=_BEARINGS.get(before.enemies[0].heading, "–"),
            )
        if (banked := seen.enemy_bank - before.enemy_bank) > 0:
            yield tr("The opponent's score rose by {count}, so it was at home.", count=banked)
        if any(event.kind == "sprung" and not event.mine for event in seen.events):
            yield tr("Its snare was sprung.")
        if not seen.enemies and self._finds_a_well_emptied(index):
            yield tr("It found a well emptied.")
        yield from (_heard(sound) for sound in seen.sounds if sound.kind in _SOUNDS)

    def _finds_a_well_emptied(self, index: int) -> bool:
        """One that it had last seen stocked, and did not empty itself."""
        seen, before = self._seen[index], self._seen[index - 1]
        for tile in self._lit_wells(seen) - self._lit_wells(before) - _stocked(seen):
            last = next(
                (s for s in reversed(self._seen[:index]) if tile in self._lit_wells(s)), None
            )
            if last and tile in _stocked(last):
                return True
        return False

    def _lit_wells(self, seen: Observation) -> set[int]:
        grid = self._rules.terrain.grid
        lit = grid.lit(tile_at(seen.me.x, seen.me.y), self._numbers.sight_tiles)
        return {tile for tile, _ in grid.well_tiles if tile in lit}

    def _passes_close(self, me: Me, cast: Cast, rival: Me) -> bool:
        dx, dy, ex, ey = cast.x - me.x, cast.y - me.y, rival.x - me.x, rival.y - me.y
        aside = abs(dx * ey - dy * ex) / (hypot(dx, dy) or 1)
        return (
            dx * ex + dy * ey > 0
            and hypot(ex, ey) <= self._numbers.bolt_range
            and aside < 1.5 * TILE
        )

    def _shoots(self, since: int) -> bool:
        return any(
            since <= tick < since + TICK_RATE and getattr(action, "ability", "") == "bolt"
            for tick, action in self._testimony.actions
        )

    def _unseen_for(self, tick: int) -> int:
        return tick - self._sightings[bisect_right(self._sightings, tick) - 1]

    def _truth(self, start: int, end: int) -> Sequence[Sequence[Observation]]:
        ticks = self._truth_ticks
        return self._testimony.unveiled[bisect_left(ticks, start) : bisect_right(ticks, end)]

    def _both(self, tick: int) -> tuple[Me, Me]:
        both = self._testimony.unveiled[max(bisect_right(self._truth_ticks, tick) - 1, 0)]
        return both[self._seat].me, both[1 - self._seat].me


def _gap(one: Me, other: Me) -> float:
    return hypot(one.x - other.x, one.y - other.y)


def _stocked(seen: Observation) -> set[int]:
    return {tile_at(heap.x, heap.y) for heap in seen.embers}


def _heard(sound: Sound) -> str:
    words = {
        "what": _SOUNDS[sound.kind],
        "way": _BEARINGS[sound.direction],
        "far": _BANDS[sound.distance],
    }
    return tr("It heard {what} to the {way}, {far}.", **words)


def _belief(thought: Thought | None, rival: Me, tick: int) -> list[tuple[int, str]]:
    places = [
        (value, odds)
        for value, odds in (thought.belief.get("position", ()) if thought else ())
        if isinstance(value, tuple) and len(value) == 2
    ]
    share = sum(odds for value, odds in places if dist(value, (rival.x, rival.y)) <= 3 * TILE)
    told = tr(
        "It gave {share:.0%} to within 3 tiles of where the opponent really was.", share=share
    )
    return [(tick, told)] * bool(places)
