"""Words and warnings: who is who at the start, a refusal, a wound, and the alarm."""

from functools import lru_cache
from math import inf

import numpy as np
import pygame

from peip_app.translation import tr
from peip_app.views.duel.layers.base import Layer, Setting, fading
from peip_app.views.duel.scene import Scene
from peip_app.views.pen import Pen
from peip_assets import masks
from peip_assets.palette import AMBER, BAD, INK, WARN, WHITE, Colour, mix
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
_BLOOD: Colour = (226, 26, 40)


class Notices(Layer):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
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

    def draw(self, pen: Pen, scene: Scene) -> None:
        tick, (x, y) = scene.tick, scene.me
        if opacity := fading(tick, _INTRODUCTION_TICKS, _FADE_TICKS) * scene.playing:
            _introduce(pen, scene, opacity)
        if opacity := fading(tick - self._refused_at, _REFUSAL_TICKS, _FADE_TICKS):
            for line, reason in enumerate(self._refusals):
                drop = 48 + 16 * line
                row = y + drop if y < HEIGHT * 3 / 4 else y - drop
                pen.label(
                    (reason := tr(reason))[:1].upper() + reason[1:], x, row, 19, WARN, opacity
                )

        if tick - self._alarmed_at < _ALARM_TICKS:
            self._alarm(pen, scene)
            return
        if hurt := fading(tick - self._wounded_at, _WOUND_TICKS, _WOUND_TICKS) * (not scene.calm):
            _redden_edges(pen, 0.7 * hurt)
        if tick - self._robbed_at < _ROBBED_TICKS:
            _banner(pen, tr("Robbed! Stop the thief"))

    def _alarm(self, pen: Pen, scene: Scene) -> None:
        hearth, spread = scene.seen.hearth, 0.3 if scene.calm else scene.tick / _BEAT_TICKS % 1
        pen.halo(hearth.x, hearth.y, self.numbers.hearth_radius * (1 + spread), BAD, 1 - spread)
        _redden_edges(pen, 0.5 + 0.35 * scene.pulse(_BEAT_TICKS))
        _banner(pen, tr("Your hearth is being raided!"))


def _introduce(pen: Pen, scene: Scene, opacity: float) -> None:
    (x, y), hearth = scene.me, scene.seen.hearth
    pen.icon("pointer", x, y - 36, 16, WHITE, opacity)
    pen.label(tr("YOU"), x, y - 52, 26, WHITE, opacity)
    below = 1 if hearth.y < HEIGHT / 2 else -1
    pen.label(tr("YOUR HEARTH"), hearth.x, hearth.y + 42 * below, 21, AMBER, opacity)


def _banner(pen: Pen, words: str) -> None:
    """On the top wall, to both sides of the score, where it hides nothing."""
    width = pen.width_of(words, 22) + 48
    for x in WIDTH / 4, WIDTH * 3 / 4:
        pen.plate(x, TILE / 2, width, TILE - 2, mix(_BLOOD, INK, 0.5), WHITE)
        pen.icon("bell", x - width / 2 + 18, TILE / 2, 15, WHITE)
        pen.write(words, x + 10, TILE / 2 + 1, 22, WHITE)


def _redden_edges(pen: Pen, strength: float) -> None:
    world = pen.area(0, 0, WIDTH, HEIGHT)
    for strip, corner in _edge_strips(world.size, pen.length(_EDGE_DEPTH)):
        pen.surface.blit(masks.tinted(strip, _BLOOD, strength), corner)


@lru_cache(maxsize=1)
def _edge_strips(size: tuple[int, int], depth: int) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    width, height = size
    inward = np.linspace(1, 0, depth) ** 2
    top = masks.film(np.broadcast_to(inward[None, :], (width, depth)))
    left = masks.film(np.broadcast_to(inward[:, None], (depth, height)))
    return [
        (top, (0, 0)),
        (left, (0, 0)),
        (pygame.transform.flip(top, False, True), (0, height - depth)),
        (pygame.transform.flip(left, True, False), (width - depth, 0)),
    ]
