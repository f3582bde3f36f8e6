"""A prompt on the bottom wall, where it hides nothing, and arrows over the places that it means."""

from string import Formatter

from peip_app.views.duel.layers.base import Layer, Setting, fading
from peip_app.views.duel.lessons import Course, Lesson
from peip_app.views.duel.scene import Scene
from peip_app.views.pen import Pen
from peip_assets.palette import GOOD, INK, PANEL, TEXT, mix
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import HEIGHT, TILE, WIDTH
from peip_games.duel.rules.observation import Hearth
from peip_games.duel.rules.terrain import Well

_ROW = HEIGHT - TILE / 2
_WORDS_SIZE, _KEY_SIZE = 22, 18
_KEY_PADDING = 14
_FLASH_TICKS = 40


class Coach(Layer):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.course = Course()
        self._changed_at = -_FLASH_TICKS

    def see(self, seen: Observation) -> None:
        before = self.course.current
        self.course.see(seen)
        if before and self.course.current is not before:
            self._changed_at = seen.tick

    def draw(self, pen: Pen, scene: Scene) -> None:
        if lesson := self.course.current:
            for place in self._places(lesson, scene.seen):
                pen.icon("pointer", place.x, place.y - 26 - 6 * scene.pulse(45), 19, GOOD)
            flash = fading(scene.tick - self._changed_at, _FLASH_TICKS, _FLASH_TICKS)
            self._prompt(pen, lesson.words, flash)

    def _places(self, lesson: Lesson, seen: Observation) -> list[Well | Hearth]:
        match lesson.points_at:
            case "wells":
                return [well for well in self.terrain.wells if well.central]
            case "hearth":
                return [seen.hearth]
            case "enemy_hearth" if seen.enemy_hearth:
                return [seen.enemy_hearth]
        return []

    def _prompt(self, pen: Pen, template: str, flash: float) -> None:
        pieces: list[tuple[str, bool, float]] = []  # text, whether it is a key, and width
        for words, control, _, _ in Formatter().parse(template):
            if words:
                pieces.append((words, False, pen.width_of(words, _WORDS_SIZE)))
            if control:
                key = self.setting.captions[control]
                pieces.append((key, True, pen.width_of(key, _KEY_SIZE) + _KEY_PADDING))

        total = sum(width for _, _, width in pieces)
        pen.plate(WIDTH / 2, _ROW, total + 32, TILE - 1, mix(PANEL, GOOD, 0.12), GOOD)
        x = (WIDTH - total) / 2
        for words, is_key, width in pieces:
            if is_key:
                pen.plate(x + width / 2, _ROW, width - 3, 17, TEXT, TEXT)
                pen.write(words, x + width / 2, _ROW + 0.5, _KEY_SIZE, INK)
            else:
                pen.write(words, x + width / 2, _ROW + 0.5, _WORDS_SIZE)
            x += width
        if flash:  # a new prompt has to catch an eye that is on the fight
            for end in -1, 1:
                pen.glow((WIDTH + end * (total + 32)) / 2, _ROW, 40, GOOD, flash)
