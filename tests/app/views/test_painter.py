import pygame
import pytest

from peip.scene import (
    Box,
    Group,
    Haze,
    Image,
    Lamp,
    Lamplight,
    LightGrid,
    Row,
    Sprite,
    Text,
    TileMap,
)
from peip_app.views import painter
from peip_assets.palette import BACKDROP

RED, GREEN, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (255, 255, 255), (0, 0, 0)


def painted(*scene, scale=1):
    surface = pygame.Surface((round(200 * scale), round(100 * scale)), 0, 32)
    painter.paint(surface, scene, scale)
    return surface


def inked(surface):
    surface.set_colorkey(BLACK)
    return surface.get_bounding_rect()


def test_an_image_is_enlarged_with_no_blending():
    surface = painted(Image((0, 0, 200, 100), (2, 1), bytes(RED + GREEN)), scale=1.5)
    assert [surface.get_at((x, 70))[:3] for x in (0, 149, 150, 299)] == [RED, RED, GREEN, GREEN]


def test_light_and_haze_are_spread_smoothly_from_edge_to_edge():
    area = 0, 0, 200, 100
    lit = painted(Box(area, WHITE), LightGrid(area, (2, 1), bytes(BLACK + WHITE)))
    hazy = painted(Haze(area, (2, 1), bytes([0, 255]), WHITE))
    for surface in lit, hazy:
        levels = [surface.get_at((x, 50)).g for x in (0, 100, 199)]
        assert levels == pytest.approx([0, 128, 255], abs=4)


def test_a_lamp_lights_only_the_cells_that_it_reaches_and_is_not_hidden_from():
    area, ramp = (0, 0, 200, 100), ((0, BLACK), (1, WHITE))
    lit = bytes([255] * 12 + [0] * 8) * 10  # as if a wall stood at x = 120
    lamp = Lamp(100, 50, 90, (0, 0, 20, 10), lit)
    surface = painted(Box(area, WHITE), Lamplight(area, 10, (lamp,), ramp))
    near, far, hidden = (surface.get_at((x, 50)).g for x in (100, 30, 150))
    assert near > far > hidden == 0


def test_a_row_is_as_wide_as_its_text_needs():
    short, long = (
        inked(painted(Row((Text(text, 0, 0, 20),), 100, 50, RED))) for text in ("ii", "WWWWWW")
    )
    assert short.width < 40 < 90 < long.width
    assert short.centerx == long.centerx == 100


@pytest.mark.parametrize("scale", [1, 1.37])
def test_a_row_looks_the_same_wherever_it_lies(scale):
    def row(x):
        surface = painted(Row((Box((0, 0, 8, 3), RED),) * 3, x, 50, GREEN, gap=1), scale=scale)
        return pygame.image.tobytes(surface.subsurface(inked(surface)), "RGB")

    assert len({row(100 + tenths / 10) for tenths in range(10)}) == 1


def test_a_line_is_cut_to_its_greatest_width():
    line = Text("word " * 5000, 0, 50, 20, align="left", max_width=120)
    assert 90 < inked(painted(line)).right <= 120


def test_a_group_moves_enlarges_and_clips_only_its_own_marks():
    group = Group((Box((0, 0, 10, 10), RED),), x=30, y=20, scale=3, clip=(0, 0, 50, 100))
    assert inked(painted(group, scale=2)) == (60, 40, 40, 60)
    assert painted(group, Box((90, 0, 10, 10), RED)).get_at((95, 5))[:3] == RED


def test_a_faded_sprite_is_left_whole_for_the_next_to_use_it():
    before = pygame.image.tobytes(painted(Sprite("ember", 50, 50)), "RGB")
    assert pygame.image.tobytes(painted(Sprite("ember", 50, 50, 0.3)), "RGB") != before
    assert pygame.image.tobytes(painted(Sprite("ember", 50, 50)), "RGB") == before


@pytest.mark.parametrize(
    "odd",
    [
        Sprite("no such sprite", 100, 50),
        TileMap("no such tile set", (0, 0, 200, 100), ("#",)),
        Text("null \0 and half a pair \ud800", 100, 50, 20),
        Text("", 100, 50, 20, outlined=True),
        Row((), 100, 50, RED, GREEN),
        Box((10, 10, -5, 0), RED, 0.5, GREEN),
    ],
    ids=lambda mark: type(mark).__name__,
)
def test_an_odd_mark_does_not_stop_the_rest_of_the_scene(odd):
    assert painted(odd, Box((0, 0, 4, 4), RED)).get_at((1, 1))[:3] == RED


def test_a_view_with_nothing_to_show_gives_the_backdrop(stage):
    assert stage.draw(stage.view(), 0).get_at((400, 300))[:3] == BACKDROP
