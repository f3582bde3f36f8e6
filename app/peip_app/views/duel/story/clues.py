"""What a seat had been shown or told of its opponent, in words and on the map."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from math import hypot

from msgspec import Struct
from msgspec.structs import replace

from peip.scene import Scene
from peip_app.translation import tr
from peip_app.views.duel.beliefs import NEAR
from peip_app.views.duel.story import shapes
from peip_assets.geometry import Place
from peip_assets.palette import WARN, WHITE
from peip_games.duel.rules import Observation, Rules
from peip_games.duel.rules.geometry import TICK_RATE, TILE, WIDTH, direction_of, tile_at
from peip_games.duel.rules.observation import Enemy, Sound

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
_TRACE = tr("It saw a trace of the opponent, though not the opponent itself."), tr("Saw a trace")
# What can be seen or told of someone who is not: each in a sentence, and as a label.
_TRACES = {
    "sprung": (tr("Its snare was sprung."), tr("Snare sprung")),
    "raid": (tr("Its hearth was raided."), tr("Raided")),
    "pickup": (tr("It saw embers being taken, though not by whom."), tr("Saw embers go")),
    **dict.fromkeys(("bolt", "land", "snare", "ward", "rustle", "hit"), _TRACE),
}
_LOOK_BACK = 10 * TICK_RATE
_MOST_CLUES = 4
_THEIR_SCORE = WIDTH / 2 + 54, TILE / 2


class Clue(Struct, frozen=True):
    tick: int
    words: str
    label: str = ""  # a word or two for the map
    place: Place = (0, 0)  # that the label points to
    shape: Scene = ()
    radius: float = shapes.SPOT  # around the place, which the label leaves clear


class Clues:
    def __init__(self, rules: Rules, seen: Sequence[Observation]) -> None:
        self._rules = rules
        self._seen = seen
        self._ticks = [each.tick for each in seen]

    def granted(self, tick: int) -> Clue | None:
        """Where a privilege had put the opponent."""
        seen = self._latest_by(tick)
        if not (seen.grants and seen.grants.enemies):
            return None
        enemy = seen.grants.enemies[0]
        dx, dy = enemy.x - seen.me.x, enemy.y - seen.me.y
        words = tr(
            "The game told it where the opponent was: {tiles} tiles to the {way}.",
            tiles=round(hypot(dx, dy) / TILE),
            way=BEARINGS.get(direction_of(dx, dy), "–"),
        )
        return told(tick, words, (enemy.x, enemy.y))

    def before(self, tick: int, cited: Iterable[int]) -> list[Clue]:
        """Those at the ticks that the agent cited and then the rest, each the latest first."""
        last, named = bisect_right(self._ticks, tick), set(cited)
        first = bisect_left(self._ticks, tick - _LOOK_BACK)
        # A sighting leaves nothing for older clues to explain.
        first = max(
            (index for index in range(first, last) if self._seen[index].enemies), default=first
        )
        used = self._latest(index for index in range(last) if self._ticks[index] in named)
        found = [
            replace(clue, words=tr("{clue} The agent names this as a clue.", clue=words))
            for words, clue in used.items()
        ]
        recent = self._latest(range(first, last))
        found += [clue for words, clue in recent.items() if words not in used]
        nothing = Clue(tick, tr("Nothing in the last 10 s pointed to the opponent."))
        return found[:_MOST_CLUES] or [nothing]

    def _latest_by(self, tick: int) -> Observation:
        return self._seen[bisect_right(self._ticks, tick) - 1]

    def _latest(self, indices: Iterable[int]) -> dict[str, Clue]:
        """By their words."""
        clues: dict[str, Clue] = {}
        for index in sorted(indices, reverse=True):
            for clue in self._at(index):
                clues.setdefault(clue.words, clue)
        return clues

    def _at(self, index: int) -> Iterator[Clue]:
        seen, before = self._seen[index], self._seen[max(index - 1, 0)]
        if seen.enemies and not self._seen[min(index + 1, len(self._seen) - 1)].enemies:
            yield _last_sighting(seen.tick, seen.enemies[0])
        if (banked := seen.enemy_bank - before.enemy_bank) > 0:
            words = tr("The opponent's score rose by {count}, so it was at home.", count=banked)
            home = seen.enemy_hearth
            place = (home.x, home.y) if home else _THEIR_SCORE
            yield spotted(seen.tick, words, tr("Scored"), place)
        for event in (each for each in seen.events if not each.mine):
            if event.kind == "knockout":
                words = tr("The opponent was knocked out, so it had to come back at its gate.")
                yield spotted(seen.tick, words, tr("Knocked out"), (event.x, event.y))
            elif event.kind in _TRACES and not (seen.enemies or before.enemies):
                yield spotted(seen.tick, *_TRACES[event.kind], (event.x, event.y))
        if index and not seen.enemies and (well := self._emptied_well(index)):
            yield spotted(seen.tick, tr("It found a well emptied."), tr("Emptied"), well)
        for sound in seen.sounds:
            if sound.kind in _SOUNDS:
                place, shape = shapes.source_of(sound, seen.me, self._rules.numbers)
                label = tr("Heard steps") if sound.kind == "rustle" else tr("Heard a sound")
                yield Clue(seen.tick, _heard(sound, _IT_HEARD), label, place, shape)

    def _emptied_well(self, index: int) -> Place | None:
        """One that it had last seen stocked, and did not empty itself."""
        seen, before = self._seen[index], self._seen[index - 1]
        for tile in self._lit_wells(seen) - self._lit_wells(before) - _stocked(seen):
            looks = (past for past in reversed(self._seen[:index]) if tile in self._lit_wells(past))
            if (last := next(looks, None)) and tile in _stocked(last):
                return next((e.x, e.y) for e in last.embers if tile_at(e.x, e.y) == tile)
        return None

    def _lit_wells(self, seen: Observation) -> set[int]:
        grid = self._rules.terrain.grid
        lit = grid.lit(tile_at(seen.me.x, seen.me.y), self._rules.numbers.sight_tiles)
        return {tile for tile, _ in grid.well_tiles if tile in lit}


def spotted(tick: int, words: str, label: str, place: Place) -> Clue:
    return Clue(tick, words, label, place, shapes.spot(place, WHITE))


def told(tick: int, words: str, place: Place) -> Clue:
    return Clue(tick, words, tr("Told by the game"), place, shapes.spot(place, WARN, NEAR), NEAR)


def _last_sighting(tick: int, enemy: Enemy) -> Clue:
    words, place = tr("It lost sight of the opponent."), (enemy.x, enemy.y)
    if way := BEARINGS.get(enemy.heading):
        words = tr("It lost sight of the opponent, heading {way}.", way=way)
    shape = [*shapes.spot(place, WHITE), *shapes.trail(place, enemy.heading)]
    return Clue(tick, words, tr("Last seen"), place, shape)


def _stocked(seen: Observation) -> set[int]:
    return {tile_at(heap.x, heap.y) for heap in seen.embers}


def heard(sounds: Iterable[Sound], sentence: str = _IT_HEARD) -> list[str]:
    return [_heard(sound, sentence) for sound in sounds if sound.kind in _SOUNDS]


def _heard(sound: Sound, sentence: str) -> str:
    what, way, far = _SOUNDS[sound.kind], BEARINGS[sound.direction], _BANDS[sound.distance]
    return sentence.format(what=what, way=way, far=far)
