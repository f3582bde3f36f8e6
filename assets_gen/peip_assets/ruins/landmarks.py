"""The places that both players know: wells, hearth sites and gates."""

from math import tau
from random import Random

from peip_assets.canvas import Canvas
from peip_assets.geometry import curve, moved, polar
from peip_assets.palette import EMBER, Colour, mix, side
from peip_assets.ruins.plan import TILE, Plan, shaded

_JOINT: Colour = (78, 72, 76)
_PAVING: Colour = (170, 162, 156)
_KERB: Colour = (236, 226, 218)
_PIT: Colour = (30, 18, 26)
_JOINT_WIDTH = 1.1


def sink_wells(canvas: Canvas, plan: Plan) -> None:
    chance = plan.chance("wells")
    for place, grand in plan.wells:
        _well(canvas.at(*place), grand, chance)


def build(canvas: Canvas, plan: Plan) -> None:
    chance = plan.chance("landmarks")
    for place, mine in plan.sites:
        _site(canvas.at(*place), mine, chance)
    for (x, y), mine in plan.gates:
        _gate(canvas.at(x, y), mine, inward=1 if x < plan.columns * TILE / 2 else -1)


def _well(canvas: Canvas, grand: bool, chance: Random) -> None:
    inlay = mix(_PAVING, EMBER, 0.45)
    if grand:
        _ring_of_stones(canvas, _PAVING, (15, 23), 14, chance)
        for turns in (ray / 8 for ray in range(8)):
            ray = [polar(16, turns - 0.04), polar(23, turns), polar(16, turns + 0.04)]
            canvas.polygon(inlay, ray)
    canvas.disc(shaded(_JOINT, 0.8), 0.5, 2.2, 16.5)
    _ring_of_stones(canvas, _KERB, (10.5, 15.5), 9, chance)
    canvas.disc(shaded(inlay, 0.6), 0, 0, 10.5)
    canvas.oval(_PIT, 0, 1.6, 9.6, 8.6)


def _site(canvas: Canvas, mine: bool, chance: Random) -> None:
    """A cold fire-ring, marked with the shape of the side that may use it."""
    _ring_of_stones(canvas, _PAVING, (13, 23), 10, chance)
    canvas.disc(shaded(_PAVING, 0.62), 0, 0, 12.6)
    mark = curve(7.5, 0, 1) if mine else [polar(9, i / 4) for i in range(5)]
    canvas.stroke(mix(_PAVING, side(mine), 0.85), mark, 1.8)
    for turns in (stone / 4 + 1 / 8 for stone in range(4)):
        x, y = polar(21, turns)
        canvas.disc(_JOINT, x + 0.3, y + 1, 3.4)
        canvas.disc(_KERB, x, y, 2.7)


def _gate(canvas: Canvas, mine: bool, inward: int) -> None:
    """A stepped dais, with arrows that point into the ruin."""
    canvas.box(_JOINT, -22, -22, 44, 45.5, rounding=5)
    for half, brightness in (21, 0.9), (16, 1.05):
        stone = shaded(_PAVING, brightness)
        canvas.box(shaded(stone, 0.65), -half, 1.4 - half, 2 * half, 2 * half, rounding=4)
        canvas.box(stone, -half, -half, 2 * half, 2 * half, rounding=4)
    inlay = mix(_PAVING, side(mine), 0.9)
    arrow = [(-3.5, -8), (3.5, 0), (-3.5, 8)]
    for x in -5, 5:
        canvas.stroke(_JOINT, moved(arrow, x, 0, size=inward), 4.6)
        canvas.stroke(inlay, moved(arrow, x, 0, size=inward), 2.6)


def _ring_of_stones(
    canvas: Canvas, stone: Colour, radii: tuple[float, float], count: int, chance: Random
) -> None:
    inner, outer = radii
    canvas.disc(_JOINT, 0, 0, outer + 0.9)
    joint = _JOINT_WIDTH / 2 / (tau * inner)  # in turns
    for index in range(count):
        start, end = index / count + joint, (index + 1) / count - joint
        colour = shaded(stone, chance.uniform(0.86, 1.06))
        canvas.polygon(colour, curve(outer, start, end) + curve(inner, end, start))
