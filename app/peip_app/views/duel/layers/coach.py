"""A prompt on the bottom wall, where it hides nothing, and arrows over the places that it means."""

from collections.abc import Iterator, Sequence
from math import dist
from string import Formatter

from peip.scene import Box, Glow, Mark, Row, Text
from peip_app.views.duel.course import Course, Target
from peip_app.views.duel.layers.base import Layer, fading, icon
from peip_app.views.duel.moment import Moment
from peip_assets.palette import GOOD, INK, PANEL, TEXT, mix, side
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import HEIGHT, TILE, WIDTH, Point
from peip_games.duel.rules.observation import Embers, Hearth
from peip_games.duel.rules.terrain import Well

_ROW = HEIGHT - TILE / 2
_WORDS_SIZE, _KEY_SIZE = 22, 18
_PADDING = 14
_FLASH_TICKS = 40
_MIDDLE = Point(WIDTH // 2, HEIGHT // 2)
_ROUND_THE_SCORE = WIDTH / 2 - 106, 0, 212, TILE + 4
_FIGURE_COLOURS = {"mine": side(True), "theirs": side(False), "score": GOOD}


class Coach(Layer):
    def __init__(self, course: Course) -> None:
        self._course = course
        self._changed_at = -_FLASH_TICKS

    def see(self, seen: Observation) -> None:
        before = self._course.current
        self._course.see(seen)
        if before and self._course.current is not before:
            self._changed_at = seen.tick

    def marks(self, now: Moment) -> Iterator[Mark]:
        if lesson := self._course.current:
            for place in _places(lesson.points_at, now):
                yield icon("pointer", place.x, place.y - 26 - 6 * now.pulse(45), 19, GOOD)
            if lesson.points_at == "score":
                yield Box(_ROUND_THE_SCORE, GOOD, 0.5 + 0.5 * now.pulse(45))
            flash = fading(now.tick - self._changed_at, _FLASH_TICKS, _FLASH_TICKS)
            yield _prompt(lesson.words, now, flash)


def _places(target: Target | None, now: Moment) -> Sequence[Point | Well | Hearth | Embers]:
    seen, terrain = now.seen, now.rules.terrain
    if callable(target):
        return target(seen)
    match target:
        case "wells":
            return [well for well in terrain.wells if well.central]
        case "hearth":
            return [seen.hearth]
        case "brush":  # which rings every well
            return [min(terrain.wells, key=lambda well: dist((well.x, well.y), now.me))]
        case "enemy":  # above its gauges; out of sight, the sparring partner is near the middle
            return [Point(enemy.x, enemy.y - TILE) for enemy in seen.enemies] or [_MIDDLE]
        case "dropped":
            wells = {(well.x, well.y) for well in terrain.wells}
            return [heap for heap in seen.embers if (heap.x, heap.y) not in wells]
        case "sites":
            home = Point(seen.hearth.x, seen.hearth.y)
            return next(sites for sites in terrain.sites if home not in sites)
        case "enemy_hearth" if seen.enemy_hearth:
            return [seen.enemy_hearth]
    return []


def _prompt(template: str, now: Moment, flash: float) -> Row:
    mine, theirs = now.seen.bank, now.seen.enemy_bank
    figures = {"mine": mine, "theirs": theirs, "score": mine - theirs}
    pieces: list[Text | Row] = []
    for words, name, _, _ in Formatter().parse(template):
        if words:
            pieces.append(Text(words, 0, 0.5, _WORDS_SIZE))
        if name in figures:
            figure = str(figures[name]).replace("-", "−")
            pieces.append(Text(figure, 0, 0.5, _WORDS_SIZE, _FIGURE_COLOURS[name]))
        elif name:
            key = Text(now.settings.captions[name], 0, 0.5, _KEY_SIZE, INK)
            pieces.append(Row((key,), 0, 0, TEXT, TEXT, height=17, padding=6))
    # A new prompt has to catch an eye that is on the fight.
    first, last = (Glow(offset, 0, 40, GOOD, flash) for offset in (-_PADDING, _PADDING))
    fill = mix(PANEL, GOOD, 0.12)
    return Row((first, *pieces, last), WIDTH / 2, _ROW, fill, GOOD, TILE - 1, _PADDING, gap=2)
