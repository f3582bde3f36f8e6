"""The strip below the world: health, load and the four abilities."""

from functools import lru_cache
from math import ceil, inf

import pygame

from peip_app.translation import tr
from peip_app.views.duel.layers.base import Layer, Setting, fading
from peip_app.views.duel.scene import Scene
from peip_app.views.pen import Pen
from peip_assets import props
from peip_assets.palette import (
    AMBER,
    BACKDROP,
    EMBER,
    LINE,
    MUTED,
    PANEL,
    RAISED,
    TEXT,
    WHITE,
    mix,
)
from peip_games.duel.rules import Ability, Observation
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import HEIGHT, TICK_RATE, WIDTH

HUD_HEIGHT = 64

_HEADING_ROW, _MIDDLE_ROW, _VALUE_ROW = HEIGHT + 17, HEIGHT + 32, HEIGHT + 42
_HEALTH_LEFT, _LOAD_LEFT, _ABILITIES_LEFT = 24, 148, 318
_GAUGE_WIDTH = 116
_ABILITY_WIDTH = 160
_BUTTON = 22
_FACE_MARGIN = _BUTTON + 3
_FLASH_TICKS = 20


class Hud(Layer):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._cooling_at = dict.fromkeys(ABILITIES, -inf)

    def see(self, seen: Observation) -> None:
        for ability in ABILITIES:
            if getattr(seen.me.cooldowns, ability):
                self._cooling_at[ability] = seen.tick

    def draw(self, pen: Pen, scene: Scene) -> None:
        # Twice as deep as it shows, in case the surface was rounded up.
        pen.box(PANEL, pen.area(0, HEIGHT, WIDTH, 2 * HUD_HEIGHT))
        pen.box(LINE, pen.area(0, HEIGHT, WIDTH, 1))
        pen.box(RAISED, pen.area(_ABILITIES_LEFT - 22, HEIGHT + 12, 1, HUD_HEIGHT - 24))
        self._health(pen, scene.seen.me.health)
        self._load(pen, scene)
        for index, ability in enumerate(ABILITIES):
            self._ability(pen, scene, ability, _ABILITIES_LEFT + _BUTTON + index * _ABILITY_WIDTH)

    def _health(self, pen: Pen, health: int) -> None:
        pen.write(tr("HEALTH"), _HEALTH_LEFT, _HEADING_ROW, 16, MUTED, "midleft")
        for index, x in enumerate(_row(_HEALTH_LEFT + 11, self.numbers.health, 28)):
            pen.icon("heart", x, _VALUE_ROW, 25, AMBER if index < health else LINE)

    def _load(self, pen: Pen, scene: Scene) -> None:
        carried, limit = scene.seen.me.carried, self.numbers.carry_limit
        if carried < limit or not scene.playing:
            pen.write(tr("CARRYING"), _LOAD_LEFT, _HEADING_ROW, 16, MUTED, "midleft")
        else:
            pen.write(tr("FULL: HEAD HOME"), _LOAD_LEFT, _HEADING_ROW, 16, TEXT, "midleft")
        for index, x in enumerate(_row(_LOAD_LEFT + 8, limit, 24)):
            if index < carried:
                pen.glow(x, _VALUE_ROW, 18, EMBER, 0.4)
            pen.stamp(props.ember(pen.scale * 1.7, index < carried), x, _VALUE_ROW)

    def _ability(self, pen: Pen, scene: Scene, ability: Ability, x: float) -> None:
        me, y = scene.seen.me, _MIDDLE_ROW
        wait, ready = getattr(me.cooldowns, ability), me.ready(ability)
        caption = self.setting.captions[ability] if scene.playing else ""
        corner = pen.pixel(x - _FACE_MARGIN, y - _FACE_MARGIN)
        pen.surface.blit(_face(ability, caption, ready, pen.scale), corner)
        if wait:
            recovered = 1 - wait / getattr(self.numbers, f"{ability}_cooldown")
            pen.dial(x, y, _BUTTON, 3, mix(AMBER, PANEL, 0.35), recovered)
            if wait > TICK_RATE:
                pen.label(str(ceil(wait / TICK_RATE)), x, y + 1, 26, TEXT)
        elif flash := fading(scene.tick - self._cooling_at[ability], _FLASH_TICKS, _FLASH_TICKS):
            pen.glow(x, y, _BUTTON + 10, AMBER, flash)


@lru_cache(maxsize=16)
def _face(ability: Ability, caption: str, ready: bool, scale: float) -> pygame.Surface:
    """A button with its name and key: the part that stays the same from frame to frame."""
    face = pygame.Surface((int(_ABILITY_WIDTH * scale), int(2 * _FACE_MARGIN * scale)), 0, 32)
    face.fill(PANEL)
    pen = Pen(face, scale, corner=(-_FACE_MARGIN, -_FACE_MARGIN))
    pen.dot(0, 0, _BUTTON + 1.5, AMBER if ready else RAISED)
    pen.dot(0, 0, _BUTTON - 0.5, mix(PANEL, AMBER, 0.14) if ready else BACKDROP)
    pen.icon(ability, 0, 0, 26, mix(AMBER, WHITE, 0.45) if ready else LINE)

    left, width = _BUTTON + 10, max(pen.width_of(caption, 16) + 12, 20)
    pen.write(
        tr(ability.title()), left, -11 * bool(caption), 21, TEXT if ready else MUTED, "midleft"
    )
    if caption:
        pen.plate(left + width / 2, 11, width, 18, RAISED, LINE)
        pen.write(caption, left + width / 2, 11.5, 16, mix(MUTED, TEXT, 0.6))
    return face


def _row(first: float, count: int, gap: float) -> list[float]:
    """Evenly spaced, and closer together if the rules call for more than would fit."""
    return [first + index * min(gap, _GAUGE_WIDTH / count) for index in range(count)]
