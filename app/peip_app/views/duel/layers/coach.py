"""A prompt on the bottom wall, where it hides nothing, and arrows over the places that it means."""

from collections.abc import Iterator, Mapping
from string import Formatter

from peip.scene import Glow, Mark, Row, Text
from peip_app.views.duel.layers.base import Layer, fading, icon
from peip_app.views.duel.lessons import Course, Lesson
from peip_app.views.duel.moment import Moment
from peip_assets.palette import GOOD, INK, PANEL, TEXT, mix
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import HEIGHT, TILE, WIDTH
from peip_games.duel.rules.observation import Hearth
from peip_games.duel.rules.terrain import Well

_ROW = HEIGHT - TILE / 2
_WORDS_SIZE, _KEY_SIZE = 22, 18
_PADDING = 14
_FLASH_TICKS = 40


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
            for place in self._places(lesson, now):
                yield icon("pointer", place.x, place.y - 26 - 6 * now.pulse(45), 19, GOOD)
            flash = fading(now.tick - self._changed_at, _FLASH_TICKS, _FLASH_TICKS)
            yield _prompt(lesson.words, now.settings.captions, flash)

    def _places(self, lesson: Lesson, now: Moment) -> list[Well | Hearth]:
        match lesson.points_at:
            case "wells":
                return [well for well in now.rules.terrain.wells if well.central]
            case "hearth":
                return [now.seen.hearth]
            case "enemy_hearth" if now.seen.enemy_hearth:
                return [now.seen.enemy_hearth]
        return []


def _prompt(template: str, captions: Mapping[str, str], flash: float) -> Row:
    pieces: list[Text | Row] = []
    for words, control, _, _ in Formatter().parse(template):
        if words:
            pieces.append(Text(words, 0, 0.5, _WORDS_SIZE))
        if control:
            key = Text(captions[control], 0, 0.5, _KEY_SIZE, INK)
            pieces.append(Row((key,), 0, 0, TEXT, TEXT, height=17, padding=6))
    # A new prompt has to catch an eye that is on the fight.
    first, last = (Glow(offset, 0, 40, GOOD, flash) for offset in (-_PADDING, _PADDING))
    fill = mix(PANEL, GOOD, 0.12)
    return Row((first, *pieces, last), WIDTH / 2, _ROW, fill, GOOD, TILE - 1, _PADDING, gap=2)
