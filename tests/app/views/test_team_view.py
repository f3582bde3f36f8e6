"""Signalling by key and by wheel, the coach, and what a partner's sight adds to the picture."""

import pytest

from peip.scene import Lamplight, Sprite
from peip.view import Overlay, Pointer, Press, Release
from peip_app.views.duel.controls import EARLY_TICKS
from peip_app.views.duel_teams.controls import BEARINGS, DEAD_ZONE
from peip_assets.geometry import polar
from peip_games.duel.rules import Move
from peip_games.duel.rules.geometry import HEIGHT, Point
from peip_games.duel.rules.observation import Embers, Enemy, Event, Sound, Ward
from peip_games.duel_teams.rules import SIGNS, Signal
from peip_games.duel_teams.rules.observation import Message, TeamGrants
from support.scenes import flattened, words


@pytest.fixture
def view(team_stage):
    view = team_stage.view()
    view.see(team_stage.seen())
    point(view, 240, 320)
    return view


def point(view, x, y):
    view.handle(Pointer(x / view.size[0], y / view.size[1]))


def flick(view, x, y):
    view.handle(Press("wheel"))
    point(view, x, y)
    view.handle(Release("wheel"))


def actions(view):
    return list(iter(view.next_action, None))


def prompt(view):
    return " ".join(words(view))


@pytest.mark.parametrize("sign", SIGNS)
def test_a_key_signals_at_the_pointer(view, sign):
    view.handle(Press(sign))
    assert actions(view) == [Signal(sign, 240, 320)]


@pytest.mark.parametrize("sign", SIGNS)
@pytest.mark.parametrize("askew", [-0.08, 0.08])
def test_a_rough_flick_sends_the_sign_that_lies_that_way_to_where_it_began(view, sign, askew):
    dx, dy = polar(40, BEARINGS[sign] + askew)
    flick(view, 240 + dx, 320 + dy)
    assert actions(view) == [Signal(sign, 240, 320)]


def test_the_wheel_sends_nothing_if_it_is_let_go_in_the_middle_or_was_never_opened(view):
    flick(view, 240, 321 - DEAD_ZONE)
    point(view, 240, 100)
    view.handle(Release("wheel"))
    assert actions(view) == []


def test_a_wheel_opened_over_the_hud_signals_on_the_map_and_still_needs_a_flick(view):
    point(view, 240, HEIGHT + 60)
    flick(view, 240, HEIGHT + 60)
    flick(view, 240, HEIGHT + 30)
    assert actions(view) == [Signal("enemy", 240, HEIGHT - 1)]


def test_a_signal_just_before_it_is_ready_waits_and_lets_a_move_by(view, team_stage):
    view.see(team_stage.seen(signal_cooldown=EARLY_TICKS))
    view.handle(Press("help"))
    view.handle(Press("up"))
    assert actions(view) == [Move("n")]
    view.see(team_stage.seen())
    assert actions(view) == [Signal("help", 240, 320)]


def test_a_signal_long_before_it_is_ready_goes_to_the_referee_to_be_refused(view, team_stage):
    view.see(team_stage.seen(signal_cooldown=EARLY_TICKS + 1))
    view.handle(Press("help"))
    assert actions(view) == [Signal("help", 240, 320)]


def test_a_partners_signal_is_loud_an_own_is_echoed_and_an_opponents_has_no_sign(view, team_stage):
    def heard(**fields):
        (cue,) = view.see(team_stage.seen(**fields))
        return cue

    own, others = (Event("signal", 492, 300, mine, 0) for mine in (True, False))
    echo = heard(signals=(Message("help", 60, 60, True),), events=(own,))
    call = heard(signals=(Message("help", 60, 60, False),), partner_events=(others,))
    assert echo.name == call.name == "sign-help"
    assert echo.gain < call.gain
    assert call.pan < 0
    assert heard(events=(others,)).name == "signal"


def test_a_first_match_teaches_the_keys_the_wheel_and_calling_to_a_hoard(team_stage):
    view, hoards = team_stage.view(coach=True, help="H"), (Point(300, 132),)
    view.see(team_stage.seen(me={"heading": "e"}))
    assert "to signal your partner" in prompt(view)
    view.see(team_stage.seen(signals=(Message("enemy", 60, 60, True),)))
    assert "flick" in prompt(view)
    flick(view, 480, 0)
    view.see(team_stage.seen(hoards=hoards))
    assert "press  H  to call your partner" in prompt(view)
    view.see(team_stage.seen(hoards=hoards, signals=(Message("help", 300, 132, True),)))
    assert "Pick up red embers" in prompt(view)
    view.see(team_stage.seen(signals=(Message("going", 300, 132, False),)))
    assert "green pin" in prompt(view)


def test_a_partners_call_for_help_brings_up_a_prompt_that_outlasts_it(team_stage):
    view = team_stage.view(coach=True)
    view.see(team_stage.seen(signals=(Message("help", 300, 132, True),)))
    assert "Go there" not in prompt(view)
    view.see(team_stage.seen(signals=(Message("help", 300, 132, False),)))
    view.see(team_stage.seen())
    assert "Go there: a hoard opens only for two" in prompt(view)


def test_shared_sight_lights_and_shows_what_the_partner_perceives_once_each(view, team_stage):
    both_see = Enemy(600, 300, "w", 3, 0, None, 0, False, False)
    partners = team_stage.seen(
        me={"x": 780, "y": 200},
        enemies=(both_see, Enemy(820, 150, "w", 3, 0, None, 0, False, False)),
        embers=(Embers(760, 260, 1),),
        wards=(Ward(200, 480, True),),
        hoards=(Point(659, 443),),
        sounds=(Sound("bolt", "s", "near"),),
    )
    for tick in 600, 610:
        view.see(
            team_stage.seen(
                enemies=(both_see,), grants=TeamGrants(partner_sees=partners), tick=tick
            )
        )
    marks = list(flattened(view.scene(610, Overlay())))

    def columns(name):
        return [round(it.x) for it in marks if isinstance(it, Sprite) and it.name.startswith(name)]

    assert sorted(columns("footing-theirs")) == [600, 820]
    assert columns("footing-partner") == columns("ripples")[:1] == [780]
    assert (columns("ward-partner"), columns("hoard")) == ([200], [659])
    assert 760 in columns("ember")
    (light,) = (mark for mark in marks if isinstance(mark, Lamplight))
    assert sorted(lamp.x for lamp in light.lamps) == [200, 492, 780]
