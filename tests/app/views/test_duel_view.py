import pygame
import pytest
from msgspec.structs import replace

from peip import Thought
from peip.game import Privileges
from peip.view import Overlay, ViewSettings
from peip_app.views import painter
from peip_app.views.duel.layers.light import EASE_TICKS
from peip_app.views.duel.moment import Moment
from peip_app.views.duel.narrator import DuelNarrator
from peip_assets.palette import PANEL
from peip_games.duel.host import Duel
from peip_games.duel.rules import Cast, Move, Numbers
from peip_games.duel.rules.geometry import COLUMNS, HEIGHT, ROWS, TILE, WIDTH, tile_at
from peip_games.duel.rules.observation import Bolt, Embers, Enemy, Event, Hearth, Sound, Ward

ENEMY = Enemy(600, 300, "w", 3, 1, None, 0, False, False)


@pytest.fixture
def skirmish(stage):
    """The first moments of a real match, with every ability cast."""
    game = Duel()
    world = game.start("skirmish", Numbers(), [Privileges()] * 2)
    stage.rules = game.rules(world)
    casts = [Cast(ability, 300, 200) for ability in ("bolt", "ward", "snare", "blink")]
    observations = []
    for action in [Move("ne"), *casts, *[Move("se")] * 12]:
        events = [*game.step(world, {0: action}), *game.step(world, {})]
        observations.append(game.observe(world, 0, events, frozenset()))
    return observations


def test_the_same_observations_give_the_same_pixels_whatever_the_agent_seed(stage, skirmish):
    first, second = (stage.picture(*skirmish, coach=True, agent_seed=seed) for seed in (1, 2))
    assert first == second


def test_frames_drawn_earlier_at_any_size_leave_no_trace(stage, skirmish, plain_ground):
    view = stage.view(coach=True)
    for seen, scale in zip(skirmish, [1, 0.8, 1.37, 2] * len(skirmish), strict=False):
        view.see(seen)
        stage.draw(view, seen.tick + 1.5, scale)
    assert stage.pixels(view, skirmish[-1].tick) == stage.picture(*skirmish, coach=True)


@pytest.mark.parametrize("scale", [0.8, 1, 1.25, 1.37, 2])
def test_every_pixel_is_painted_at_any_scale(stage, scale):
    view = stage.view(seat=1)
    view.see(stage.seen())
    stale = stage.draw(view, 600, scale)
    stale.fill("magenta")
    painter.draw(stale, view, 600)
    assert pygame.image.tobytes(stale, "RGB") == stage.pixels(view, 600, scale)
    assert stale.get_at((stale.width - 1, stale.height - 1))[:3] == PANEL


def test_nothing_is_remembered_of_what_has_left_sight(stage, plain_ground):
    eventful = stage.seen(
        enemies=(ENEMY,),
        embers=(Embers(560, 200, 2),),
        bolts=(Bolt(540, 380, 300, 0, False),),
        wards=(Ward(700, 150, True),),
        events=(Event("raid", 84, 84, False, 2),),
        sounds=(Sound("alarm", "w", "far"),),
        rejected=("no",),
    )
    later = [stage.seen(tick=tick) for tick in (602, 780)]
    assert stage.picture(eventful, *later) == stage.picture(later[-1])


def warmth(surface, tile):
    row, column = divmod(tile, COLUMNS)
    colour = surface.get_at((column * TILE + TILE // 2, row * TILE + TILE // 2))
    return colour.r - colour.b


def test_the_warm_tiles_are_those_that_the_rules_light(stage, plain_ground):
    grid, numbers = stage.rules.terrain.grid, stage.rules.numbers
    lit = grid.lit(tile_at(492, 300), numbers.sight_tiles)
    lit |= grid.lit(tile_at(800, 150), numbers.ward_sight_tiles)
    view = stage.view()
    view.see(stage.seen(wards=(Ward(800, 150, True),), hearth=Hearth(-99, -99, False)))
    surface = stage.draw(view, 600)
    covered = {tile_at(492, 300), tile_at(492, 276), tile_at(800, 150)}
    tiles = set(range(COLUMNS, COLUMNS * ROWS)) - covered
    dimmest_lit = min(warmth(surface, tile) for tile in tiles & lit)
    assert dimmest_lit > max(warmth(surface, tile) for tile in tiles - lit)


def test_the_opponents_ward_lights_nothing(stage, plain_ground):
    view = stage.view()
    view.see(stage.seen(wards=(Ward(800, 150, False),)))
    surface = stage.draw(view, 600)
    assert warmth(surface, tile_at(800, 220)) == warmth(surface, tile_at(200, 500))


def test_new_light_comes_up_gradually(stage, plain_ground):
    view = stage.view()
    view.see(stage.seen(tick=598))
    view.see(stage.seen(wards=(Ward(800, 150, True),)))
    ticks = 600, 600 + EASE_TICKS / 2, 600 + EASE_TICKS
    dark, dusk, day = (warmth(stage.draw(view, tick), tile_at(800, 220)) for tick in ticks)
    assert dark < dusk < day


def moment(stage, seen, tick):
    return Moment(stage.rules, seen, tick, ViewSettings())


def test_motion_is_carried_forward_by_one_tick_at_most(stage):
    seen = stage.seen(me={"heading": "e"})
    stride = stage.rules.numbers.walk_speed / 60
    places = [moment(stage, seen, 600 + ahead).me[0] - 492 for ahead in (0, 0.5, 1, 2)]
    assert places == pytest.approx([0, stride / 2, stride, stride], abs=0.05)


def test_motion_slides_along_a_wall_and_never_enters_it(stage):
    scene = moment(stage, stage.seen(me={"x": 440, "heading": "nw"}), 601)
    assert scene.me[0] == 440
    assert scene.me[1] < 300
    assert scene.flown(Bolt(433, 300, -300, 0, True)) == (433, 300)


@pytest.mark.parametrize("held", [{"rooted": 9}, {"respawn": 9}])
def test_someone_who_cannot_walk_is_not_carried_forward(stage, held):
    assert moment(stage, stage.seen(me={"heading": "e", **held}), 601).me == (492, 300)


def test_the_score_and_the_coach_cover_no_floor(stage, plain_ground):
    def floor(seen, coach):
        view = stage.view(coach=coach)
        view.see(seen)
        inner = stage.draw(view, seen.tick).subsurface(0, TILE, WIDTH, HEIGHT - 2 * TILE)
        return pygame.image.tobytes(inner, "RGB")

    seen = stage.seen()
    assert floor(seen, coach=False) == floor(replace(seen, bank=88, enemy_bank=88), coach=True)


def test_the_coach_names_the_keys_as_they_are_bound(stage, plain_ground):
    seen = stage.seen()
    assert stage.picture(seen, coach=True) != stage.picture(seen, coach=True, up="Z")


def test_a_belief_is_a_haze_that_clears_round_whoever_is_in_sight(stage, plain_ground):
    view = stage.view()
    view.see(stage.seen(enemies=(ENEMY,)))
    belief = Thought(belief={"position": [((204, 444), 0.5), ((600, 300), 0.5)]})
    bare, hazy = stage.draw(view, 600), stage.draw(view, 600)
    painter.draw(hazy, view, 600, Overlay(belief))
    assert hazy.get_at((204, 444)).b > bare.get_at((204, 444)).b + 80
    assert hazy.get_at((600, 300)) == bare.get_at((600, 300))
    assert hazy.get_at((204, 380)) == bare.get_at((204, 380))


def test_it_reports_the_score_and_whether_the_opponent_is_in_sight(stage):
    view = stage.view()
    assert not view.status().alert
    view.see(stage.seen(bank=7, enemy_bank=4, enemies=(ENEMY,)))
    assert view.status().alert
    assert view.status().summary == "7 : 4 embers"


@pytest.mark.parametrize("size", [(1366, 700), (400, 900), (1500, 120), (1, 1)])
def test_the_poster_fills_a_surface_of_any_shape(size):
    posters = []
    for stale in "black", "magenta":
        surface = pygame.Surface(size, 0, 32)
        surface.fill(stale)
        painter.paint(surface, DuelNarrator().poster(*size), 1)
        posters.append(pygame.image.tobytes(surface, "RGB"))
    assert posters[0] == posters[1]
