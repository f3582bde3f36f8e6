"""A flash, a ring, sparks and perhaps a word for each event. Each is a function of its age."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from random import Random

from peip.scene import Colour, Disc, Glow, Mark, Streak
from peip_app.translation import tr
from peip_app.views.duel.layers.base import Layer, fading, label
from peip_app.views.duel.moment import Moment
from peip_app.views.duel.owners import Owners
from peip_assets.geometry import Place, moved, polar
from peip_assets.palette import BAD, COLOURS, EMBER, GOOD, VIOLET, WHITE, Owner, mix
from peip_games.duel.rules import Observation
from peip_games.duel.rules.observation import Event, Kind


@dataclass(frozen=True, kw_only=True)
class Style:
    """Sizes are radii. The ring is in its owner's colour, as is all else by default."""

    ticks: int
    colour: Colour | None = None
    flash: int = 0
    ring: tuple[int, int]  # from and to
    sparks: int = 0
    spread: int = 0
    rise: int = 0


STYLES: dict[Kind, Style] = {
    "bolt": Style(ticks=14, flash=18, ring=(24, 8)),
    "spark": Style(ticks=18, flash=20, ring=(2, 10), sparks=7, spread=22),
    "hit": Style(ticks=26, flash=40, ring=(6, 26), sparks=12, spread=46),
    "knockout": Style(ticks=56, flash=72, ring=(10, 60), sparks=20, spread=76),
    "respawn": Style(ticks=40, flash=48, ring=(44, 14), sparks=10, spread=16, rise=36),
    "blink": Style(ticks=26, flash=28, ring=(22, 3), sparks=8, spread=14, rise=12),
    "land": Style(ticks=22, flash=36, ring=(6, 30), sparks=8, spread=36),
    "snare": Style(ticks=22, colour=VIOLET, flash=24, ring=(10, 24), sparks=5, spread=20),
    "sprung": Style(ticks=36, colour=VIOLET, flash=48, ring=(40, 8), sparks=12, spread=32),
    "ward": Style(ticks=34, flash=28, ring=(10, 44), sparks=6, spread=12, rise=28),
    "rustle": Style(ticks=28, colour=GOOD, ring=(10, 18), sparks=5, spread=26, rise=8),
    "pickup": Style(ticks=36, colour=EMBER, flash=28, ring=(22, 8), sparks=7, spread=26, rise=18),
    "bank": Style(ticks=66, flash=72, ring=(14, 56), sparks=18, spread=44, rise=56),
    "alarm": Style(ticks=44, colour=BAD, flash=48, ring=(20, 64)),
    "raid": Style(ticks=76, colour=EMBER, flash=72, ring=(60, 12), sparks=18, spread=52),
    "signal": Style(ticks=30, ring=(14, 40)),
    "hoard": Style(ticks=70, flash=84, ring=(12, 70), sparks=22, spread=60, rise=40),
}
_WORDS: dict[Kind, tuple[str, int]] = {  # for the event's count, and their size
    "knockout": (tr("{} dropped"), 20),
    "pickup": ("+{}", 24),
    "bank": ("+{}", 40),
    "raid": (tr("{} stolen"), 28),
    "hoard": ("+{}", 40),
}

_LIMIT = 24
_BEADS = 12
_SPARK_RADII = 1.8, 3
_WORDS_RISE = 44, 62  # clear of a duelist's head and load


@dataclass(frozen=True)
class _Effect:
    event: Event
    owner: Owner
    born: int
    sparks: list[Place]  # where each ends up, as an offset
    leapt_from: Event | None


class Effects(Layer):
    def __init__(self, owners: Owners) -> None:
        self._owners = owners
        self._live: deque[_Effect] = deque(maxlen=_LIMIT)

    def see(self, seen: Observation) -> None:
        live = [e for e in self._live if seen.tick - e.born < STYLES[e.event.kind].ticks]
        self._live = deque(live, maxlen=_LIMIT)
        events = self._owners.events(seen)
        leaps = {owner: event for event, owner in events if event.kind == "blink"}
        for event, owner in events:
            leap = leaps.get(owner) if event.kind == "land" else None
            self._live.append(_Effect(event, owner, seen.tick, _scatter(event, seen.tick), leap))

    def marks(self, now: Moment) -> Iterator[Mark]:
        for effect in self._live:
            style = STYLES[effect.event.kind]
            age = max(now.tick - effect.born, 0) / style.ticks
            if age < 1:
                yield from _play(effect, style, age)


def _scatter(event: Event, tick: int) -> list[Place]:
    style, chance = STYLES[event.kind], Random(f"{tick} {event.x} {event.y}")
    sparks = []
    for index in range(style.sparks):
        turns = (index + chance.random()) / style.sparks
        dx, dy = polar(style.spread * chance.uniform(0.5, 1), turns)
        sparks.append((dx, dy - style.rise * chance.uniform(0.4, 1)))
    return sparks


def _play(effect: _Effect, style: Style, age: float) -> Iterator[Mark]:
    """`age` runs from 0 to 1. Everything starts fast and white-hot, then slows and cools."""
    event, owners_colour = effect.event, COLOURS[effect.owner]
    x, y, colour = event.x, event.y, style.colour or owners_colour
    left = 1 - age
    travelled = 1 - left**3
    hot = mix(colour, WHITE, 0.75 * left)

    if style.flash:
        yield Glow(x, y, style.flash, mix(colour, WHITE, left**8 / 2), left**4)
    start, end = style.ring
    ring = start + (end - start) * travelled
    if effect.owner == "partner":  # beaded, like the ring at its feet
        beads = (polar(ring, bead / _BEADS) for bead in range(_BEADS))
        yield from (Disc(x + dx, y + dy, 2, owners_colour, left) for dx, dy in beads)
    else:
        yield Glow(x, y, ring, owners_colour, left**2, ring=True)
    if leap := effect.leapt_from:
        tail = x + (leap.x - x) * left, y + (leap.y - y) * left
        yield Streak((x, y), tail, 9, hot, 1.3 * left)
    sparks = moved(effect.sparks, x, y, size=travelled)
    for radius, place in zip(cycle(_SPARK_RADII), sparks):
        yield Disc(*place, radius * (0.4 + 0.6 * left), hot, 2 * left)
    if event.count and event.kind in _WORDS:
        rise = _WORDS_RISE[0] + (_WORDS_RISE[1] - _WORDS_RISE[0]) * travelled
        (words, size), pale = _WORDS[event.kind], mix(colour, WHITE, 0.25)
        yield label(words.format(event.count), x, y - rise, size, pale, fading(age, 1, 0.3))
