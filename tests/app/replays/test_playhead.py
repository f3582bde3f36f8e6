import numpy as np
import pytest

from peip import Thought
from peip.view import Overlay
from peip_app.replays.playhead import Playhead
from support.films import duel, keris, pixels


def picture(head):
    return pixels(head.viewpoints[0].view, head.tick, head.viewpoints[0].overlay)


@pytest.mark.parametrize("seat", [None, 0, 1], ids=["truth", "west", "east"])
def test_seeking_gives_the_same_picture_as_playing_through(seat):
    played, sought = Playhead(duel(), [seat]), Playhead(duel(), [seat])
    for tick in (130, 440, 480, 730, 1100, 1500):
        while played.tick < tick:
            played.run(1 / 60 + 1e-9)
        sought.seek(0)
        sought.seek(tick)
        assert np.array_equal(picture(sought), picture(played)), tick


def test_seeking_back_in_a_turn_based_game_leaves_nothing_of_the_later_turns():
    direct, back = Playhead(keris(), [0]), Playhead(keris(), [0])
    direct.seek(4)
    back.seek(9)
    assert not np.array_equal(picture(direct), picture(back))
    back.seek(4)
    assert np.array_equal(picture(direct), picture(back))


def test_a_turn_based_film_runs_to_its_end():
    head = Playhead(keris(), [None])
    for _ in range(400):
        head.run(0.5)
    assert (head.at_end, head.tick) == (True, keris().length)


def test_a_turn_keeps_its_number_while_it_is_played_out():
    head = Playhead(keris(), [None])
    head.run(10)
    assert (head.tick, head.shown_tick) == (1, 0)
    head.seek(1)
    assert head.shown_tick == 1


@pytest.mark.parametrize("target", [0, 1])
def test_a_belief_that_is_right_does_not_hide_whom_it_is_about(target):
    head = Playhead(duel(), [None])
    head.seek(60)
    me, viewpoint = duel().truths(-1, 60)[-1][target].me, head.viewpoints[0]
    viewpoint.overlay = Overlay()
    plain = picture(head)[me.x, me.y].astype(int)
    viewpoint.overlay = Overlay(Thought(belief={"position": [((me.x, me.y), 1.0)]}))
    assert abs(picture(head)[me.x, me.y] - plain).max() < 10


def test_speed_scales_time_and_seeking_stays_within_the_film():
    head = Playhead(duel(), [None])
    head.speed = 4
    head.run(0.25)
    assert head.tick == 60
    head.seek(10**9)
    assert (head.tick, head.at_end) == (1500, True)
    head.seek(-5)
    assert head.tick == 0


def test_the_belief_is_drawn_only_when_it_is_asked_for():
    head = Playhead(duel(), [None])
    head.seek(400)
    with_belief = picture(head).astype(int)
    head.thinker = None
    head.seek(400)
    added = with_belief - picture(head)
    assert ((added[..., 2] > 40) & (added[..., 1] < 0)).sum() > 500  # violet: more blue, less green
