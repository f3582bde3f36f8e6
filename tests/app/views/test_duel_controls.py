import pytest

from peip.view import Pointer, Press, Release
from peip_app.views.duel.controls import EARLY_TICKS, QUEUE_LIMIT
from peip_games.duel.rules import Cast, Move
from peip_games.duel.rules.observation import Cooldowns


@pytest.fixture
def view(stage):
    view = stage.view()
    view.see(stage.seen())
    view.handle(Pointer(0.25, 0.5))
    return view


def actions(view):
    return list(iter(view.next_action, None))


def test_a_held_key_is_one_move_and_its_release_another(view):
    view.handle(Press("up"))
    assert actions(view) == [Move("n")]
    view.handle(Release("up"))
    assert actions(view) == [Move("stop")]


def test_two_keys_make_a_diagonal(view):
    view.handle(Press("down"))
    view.handle(Press("left"))
    assert actions(view) == [Move("sw")]


def test_of_opposite_keys_the_later_wins_until_it_is_released(view):
    view.handle(Press("left"))
    view.handle(Press("right"))
    assert actions(view) == [Move("e")]
    view.handle(Release("right"))
    assert actions(view) == [Move("w")]


def test_a_tap_between_two_observations_still_moves(view):
    view.handle(Press("right"))
    view.handle(Release("right"))
    assert actions(view) == [Move("e"), Move("stop")]


def test_a_tap_is_not_lost_behind_a_cast(view):
    view.handle(Press("right"))
    view.handle(Release("right"))
    view.handle(Press("bolt"))
    assert actions(view) == [Cast("bolt", 240, 320), Move("e"), Move("stop")]


def test_a_refused_move_is_sent_again(stage, view):
    view.handle(Press("up"))
    view.next_action()
    view.see(stage.seen(rejected=("over the APM limit",)))
    assert actions(view) == [Move("n")]


def test_a_refused_cast_repeats_no_move(stage, view):
    view.handle(Press("up"))
    view.next_action()
    view.see(stage.seen(me={"heading": "n"}, rejected=("blink is not ready",)))
    assert actions(view) == []


def test_casts_go_in_order_each_to_where_the_pointer_was(view):
    view.handle(Press("ward"))
    view.handle(Pointer(0.5, 0.25))
    view.handle(Press("snare"))
    assert actions(view) == [Cast("ward", 240, 320), Cast("snare", 480, 160)]


@pytest.mark.parametrize("scale", [1, 1.25, 1.37, 2])
def test_the_aim_is_the_same_pixel_at_any_scale(view, scale):
    for pixel in range(0, 576, 7):
        view.handle(Pointer(pixel * scale / (960 * scale), pixel * scale / (640 * scale)))
        view.handle(Press("bolt"))
        assert view.next_action() == Cast("bolt", pixel, pixel)


@pytest.mark.parametrize(("pointer", "target"), [((-1, -1), (0, 0)), ((1, 0.99), (959, 575))])
def test_an_aim_off_the_map_is_drawn_in(view, pointer, target):
    view.handle(Pointer(*pointer))
    view.handle(Press("blink"))
    assert view.next_action() == Cast("blink", *target)


@pytest.mark.parametrize(
    "hindrance", [{"cooldowns": Cooldowns(0, EARLY_TICKS, 0, 0)}, {"rooted": 2}, {"respawn": 2}]
)
def test_a_cast_just_too_early_waits_and_holds_up_no_move(stage, view, hindrance):
    view.see(stage.seen(me=hindrance))
    view.handle(Press("blink"))
    view.handle(Press("up"))
    assert actions(view) == [Move("n")]
    view.see(stage.seen())
    assert actions(view) == [Cast("blink", 240, 320)]


def test_a_cast_far_too_early_is_sent_for_the_firewall_to_refuse(stage, view):
    view.see(stage.seen(me={"cooldowns": Cooldowns(0, EARLY_TICKS + 1, 0, 0)}))
    view.handle(Press("blink"))
    assert actions(view) == [Cast("blink", 240, 320)]


def test_mashing_a_button_queues_only_a_few_casts(view):
    for _ in range(100):
        view.handle(Press("bolt"))
        view.handle(Release("bolt"))
    assert len(actions(view)) == QUEUE_LIMIT
