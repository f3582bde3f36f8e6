from dataclasses import replace
from itertools import combinations
from math import dist

import pygame
import pytest

from peip_assets import figures, icons, masks, palette, ruins, sprites

PLAN = ruins.Plan(
    columns=8,
    rows=6,
    walls=frozenset({(1, 1), (1, 2)}),
    rampart=frozenset(),
    brush=frozenset({(6, 1)}),
    wells=(((108, 60), True),),
    sites=(((36, 108), True),),
    gates=(((156, 108), False),),
)


def silhouette(sprite):
    return pygame.surfarray.array_alpha(sprite) > 127


def painted(plan):
    return pygame.image.tobytes(ruins.paint(plan, (192, 144)), "RGB")


def test_a_ruins_decoration_follows_from_its_plan_alone():
    assert painted(PLAN) == painted(PLAN) != painted(replace(PLAN, walls=frozenset({(1, 1)})))


@pytest.mark.parametrize("scale", [0.8, 1, 1.37, 2])
def test_walls_are_paler_than_the_floor_and_brush_greener_at_any_scale(scale):
    picture = ruins.paint(PLAN, (round(192 * scale), round(144 * scale)))
    wall, floor, brush = (
        pygame.transform.average_color(picture, [round(24 * scale * n) for n in (*cell, 1, 1)])
        for cell in ((1, 1), (4, 0), (6, 1))
    )
    assert wall[0] > 1.3 * floor[0]
    assert brush[1] > 1.4 * brush[0]


@pytest.mark.parametrize("pair", list(combinations(palette.COLOURS, 2)))
def test_me_my_partner_and_an_opponent_differ_in_shape_as_well_as_colour(pair):
    one, other = (silhouette(figures.duelist(owner, (0, 1), 0, 2)) for owner in pair)
    assert (one ^ other).sum() > one.sum() / 8


def test_embers_are_far_in_colour_from_every_player():
    assert min(dist(palette.EMBER, colour) for colour in palette.COLOURS.values()) > 120


def test_each_icon_has_a_shape_of_its_own():
    shapes = {silhouette(icons.icon(name, 1)).tobytes() for name in icons.NAMES}
    assert len(shapes) == len(icons.NAMES)


def test_every_name_gives_a_sprite_that_shows():
    assert all(make(0.5).get_bounding_rect() for make in sprites.MAKERS.values())


def test_a_dial_fills_in_proportion():
    empty, half, full = (silhouette(masks.dial(20, 3, share)).sum() for share in (0, 0.5, 1))
    assert empty == 0
    assert half == pytest.approx(full / 2, rel=0.05)


def test_tinting_leaves_the_shared_mask_as_it_was():
    before = pygame.image.tobytes(masks.dot(8), "RGBA")
    masks.tinted(masks.dot(8), palette.CYAN, 0.5)
    assert pygame.image.tobytes(masks.dot(8), "RGBA") == before
