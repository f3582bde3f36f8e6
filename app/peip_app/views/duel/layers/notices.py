"""Words and warnings: who is who at the start, a refusal, a wound, and the alarm."""

from collections.abc import Iterator
from math import inf

from peip.scene import Colour, Glow, Haze, Mark, Row, Text
from peip_app.translation import tr
from peip_app.views.duel.layers.base import Layer, fading, icon, label
from peip_app.views.duel.moment import Moment
from peip_assets.palette import AMBER, BAD, INK, WARN, WHITE, mix
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import HEIGHT, TILE, WIDTH

_INTRODUCTION_TICKS = 150
_REFUSAL_TICKS = 75
_WOUND_TICKS = 24
_ALARM_TICKS = 75  # longer than the gap between the alarms of one raid
_ROBBED_TICKS = 150
_FADE_TICKS = 20
_BEAT_TICKS = 30
_EDGE_DEPTH = 48
_RISING = bytes(round(255 * (step / (_EDGE_DEPTH - 1)) ** 2) for step in range(_EDGE_DEPTH))
_BLOOD: Colour = (226, 26, 40)


class Notices(Layer):
    def __init__(self) -> None:
        self._refusals: tuple[str, ...] = ()
        self._refused_at = self._wounded_at = self._alarmed_at = self._robbed_at = -inf

    def see(self, seen: Observation) -> None:
        if seen.rejected:
            self._refusals, self._refused_at = tuple(dict.fromkeys(seen.rejected)), seen.tick
        theirs = {event.kind for event in seen.events if not event.mine}
        if any(event.kind == "hit" and event.mine for event in seen.events):
            self._wounded_at = seen.tick
        if "alarm" in theirs or any(sound.kind == "alarm" for sound in seen.sounds):
            self._alarmed_at = seen.tick
        if "raid" in theirs:
            self._alarmed_at, self._robbed_at = -inf, seen.tick

    def marks(self, now: Moment) -> Iterator[Mark]:
        tick, (x, y) = now.tick, now.me
        if opacity := introducing(now):
            yield from _introduce(now, opacity)
        if opacity := fading(tick - self._refused_at, _REFUSAL_TICKS, _FADE_TICKS):
            for line, reason in enumerate(map(tr, self._refusals)):
                drop = 48 + 16 * line
                row = y + drop if y < HEIGHT * 3 / 4 else y - drop
                yield label(reason[:1].upper() + reason[1:], x, row, 19, WARN, opacity)

        if tick - self._alarmed_at < _ALARM_TICKS:
            yield from self._alarm(now)
            return
        hurt = fading(tick - self._wounded_at, _WOUND_TICKS, _WOUND_TICKS)
        if hurt and not now.settings.calm:
            yield from _red_edges(0.7 * hurt)
        if tick - self._robbed_at < _ROBBED_TICKS:
            yield from _banner(tr("Robbed! Stop the thief"))

    def _alarm(self, now: Moment) -> Iterator[Mark]:
        hearth, spread = now.seen.hearth, 0.3 if now.settings.calm else now.tick / _BEAT_TICKS % 1
        radius = now.rules.numbers.hearth_radius * (1 + spread)
        yield Glow(hearth.x, hearth.y, radius, BAD, 1 - spread, ring=True)
        yield from _red_edges(0.5 + 0.35 * now.pulse(_BEAT_TICKS))
        yield from _banner(tr("Your hearth is being raided!"))


def introducing(now: Moment) -> float:
    """The opacity of the words that say who is who."""
    return fading(now.tick, _INTRODUCTION_TICKS, _FADE_TICKS) if now.playing else 0


def _introduce(now: Moment, opacity: float) -> Iterator[Mark]:
    (x, y), hearth = now.me, now.seen.hearth
    yield icon("pointer", x, y - 36, 16, WHITE, opacity)
    yield label(tr("YOU"), x, y - 52, 26, WHITE, opacity)
    below = 1 if hearth.y < HEIGHT / 2 else -1
    yield label(tr("YOUR HEARTH"), hearth.x, hearth.y + 42 * below, 21, AMBER, opacity)


def _banner(words: str) -> Iterator[Mark]:
    """On the top wall, to both sides of the score, where it hides nothing."""
    items = icon("bell", 0, 0, 15, WHITE), Text(words, 0, 1, 22, WHITE)
    for x in WIDTH / 4, WIDTH * 3 / 4:
        yield Row(items, x, TILE / 2, mix(_BLOOD, INK, 0.5), WHITE, TILE - 2, gap=8)


def _red_edges(strength: float) -> Iterator[Mark]:
    depth, down, across = _EDGE_DEPTH, (1, _EDGE_DEPTH), (_EDGE_DEPTH, 1)
    yield Haze((0, 0, WIDTH, depth), down, _RISING[::-1], _BLOOD, strength)
    yield Haze((0, 0, depth, HEIGHT), across, _RISING[::-1], _BLOOD, strength)
    yield Haze((0, HEIGHT - depth, WIDTH, depth), down, _RISING, _BLOOD, strength)
    yield Haze((WIDTH - depth, 0, depth, HEIGHT), across, _RISING, _BLOOD, strength)
