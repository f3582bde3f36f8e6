"""A ruined courtyard in full light, painted from its plan."""

import pygame

from peip_assets.canvas import Canvas
from peip_assets.ruins import brush, floor, landmarks, walls, weather
from peip_assets.ruins.plan import TILE, Plan

__all__ = ["Plan", "paint"]

_SMOOTH_ENOUGH = 1.75  # from this scale up, edges need no oversampling


def paint(plan: Plan, size: tuple[int, int]) -> pygame.Surface:
    oversampling = 1 if size[0] >= _SMOOTH_ENOUGH * plan.columns * TILE else 2
    large = pygame.Surface((size[0] * oversampling, size[1] * oversampling), 0, 32)
    canvas = Canvas(large, large.get_width() / (plan.columns * TILE))

    floor.lay(canvas, plan)
    weather.grow_moss(large, plan)
    floor.litter(canvas, plan)
    landmarks.build(canvas, plan)
    weather.cast_shadows(large, plan)
    walls.build(canvas, plan)
    brush.plant(canvas, plan)
    landmarks.sink_wells(canvas, plan)  # last, or the brush round them would hide them

    picture = pygame.transform.smoothscale(large, size) if oversampling > 1 else large
    weather.stain(picture, plan)
    return picture
