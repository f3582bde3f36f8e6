from bisect import bisect_left
from itertools import cycle
from math import atan2, degrees
from statistics import fmean, stdev

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from peip.records.recording import record
from peip.referee.player import Answer
from peip_games.duel.rules import Cast, Move
from support.matches import HUMAN_LIKE, Scripted, limited, play, seat
from support.strategies import any_json, duel_actions, seeds


def busiest_five_seconds(ticks):
    return max((bisect_left(ticks, tick + 300) - i for i, tick in enumerate(ticks)), default=0)


def accepted(match, index=0):
    return [a for a in match.actions if a.seat == index and a.ruling != "rejected"]


def spammer():
    headings = cycle([Move("n"), Move("s")])
    return Scripted(lambda seen: next(headings))


@given(seeds, st.lists(st.none() | duel_actions | any_json, min_size=1, max_size=40))
def test_under_human_like_the_cap_and_the_floor_hold_whatever_the_agent_sends(seed, script):
    answers = cycle(script)
    match = play([Scripted(lambda seen: next(answers)), "idle"], HUMAN_LIKE, seed, match_ticks=900)
    actions = accepted(match)
    effects = [action.effect for action in actions]
    assert not match.forfeits
    assert busiest_five_seconds([action.received for action in actions]) <= 22
    assert busiest_five_seconds(effects) <= 22
    assert all(action.effect - action.observed >= 15 for action in actions)
    assert effects == sorted(set(effects))


def test_a_spammer_reaches_the_cap_and_with_no_cap_goes_far_past_it():
    capped = record(play([spammer(), "idle"], HUMAN_LIKE, match_ticks=900), "match").result.seats[0]
    free = record(play([spammer(), "idle"], match_ticks=900), "match").result.seats[0]
    assert (capped.peak_apm, capped.actions.accepted, capped.actions.rejected) == (264, 66, 384)
    assert (capped.limits["apm_limit"].held, capped.limits["apm_limit"].bound) == ("enforced", 384)
    assert (free.peak_apm, free.actions.rejected, free.min_reaction_ms) == (1800, 0, 16.7)


def test_an_agent_that_keeps_exactly_to_the_cap_is_never_rejected():
    steady = Scripted(lambda seen: None if seen.tick % 30 else Move("n"))
    match = play([steady, "idle"], limited(apm_limit=120), match_ticks=1200)
    assert len(accepted(match)) == len(match.actions) == 40


@pytest.mark.parametrize(("ms", "ticks"), [(250, 15), (251, 16), (1, 1), (None, 1)])
def test_the_world_first_shows_an_action_when_its_delay_ends(ms, ticks):
    agent = Scripted(lambda seen: None if seen.tick else Move("e"))
    play([agent, "idle"], limited(reaction_limit=ms, observation_rate=60), match_ticks=30)
    assert next(seen.tick for seen in agent.seen if seen.me.x != agent.seen[0].me.x) == ticks


def test_the_reaction_tail_has_about_its_mean():
    sparse = Scripted(lambda seen: None if seen.tick % 30 else Move("n"))
    delays = [(a.effect - a.observed) / 0.06 for a in accepted(play([sparse, "idle"], HUMAN_LIKE))]
    assert fmean(delays) == pytest.approx(250 + 50 + 8, abs=10)  # half a tick is lost to rounding


def test_an_action_that_is_no_longer_possible_fizzles_and_the_agent_is_told():
    eager = Scripted(lambda seen: Cast("blink", 400, 300) if seen.tick < 4 else None)
    match = play([eager, "idle"], limited(reaction_limit=250), match_ticks=60)
    assert [action.ruling for action in match.actions] == ["passed", "fizzled"]
    assert [why for seen in eager.seen for why in seen.rejected] == ["fizzled: blink is not ready"]


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (Cast("bolt", 5000, 1), "rules"),
        (Cast("bolt", float("nan"), 1), "form"),
        ({"kind": "cast", "ability": "bolt", "x": float("inf"), "y": 1}, "form"),
        ({"kind": "cast", "ability": "bolt", "x": 10**5000, "y": 1}, "form"),
        ({"kind": "move", "direction": "up"}, "form"),
        ({"kind": "move", "direction": "\udcff"}, "form"),
        ({"kind": "move", "direction": "n", "speed": 99}, "form"),
        ({"kind": "x" * 100_000}, "form"),
        (object(), "form"),
    ],
    ids=range(9),
)
def test_a_bad_action_is_rejected_and_explained_once_and_play_goes_on(action, cause):
    agent = Scripted(lambda seen: None if seen.tick else action)
    match = play([agent, "idle"], match_ticks=10)
    (rejected,) = match.actions
    assert (rejected.ruling, rejected.cause, match.tick) == ("rejected", cause, 10)
    assert [seen.rejected for seen in agent.seen[:3]] == [(), (rejected.reason,), ()]
    assert 0 < len(rejected.reason) <= 160


def test_an_agent_may_aim_with_numpy_integers():
    agent = Scripted(lambda seen: Cast("ward", np.int64(100), np.int32(200)))
    assert play([agent, "idle"], match_ticks=2).actions[0].action == Cast("ward", 100, 200)


def test_an_observation_takes_one_answer():
    match, _ = seat(["idle", "idle"])
    match.observe(0)
    for tick in (7, 0, 0):
        match.submit(0, Answer(tick, Move("n")))
    assert [action.cause == "turn" for action in match.actions] == [True, False, True]


def test_an_answer_past_the_compute_limit_is_dropped():
    match, _ = seat(["idle", "idle"], limited(compute_limit=5))
    for index, nanoseconds in enumerate((5_000_000, 5_000_001)):
        match.submit(index, Answer(match.observe(index).tick, Move("n"), nanoseconds))
    match.step()
    assert [action.cause for action in match.actions] == ["legal", "compute"]


@pytest.mark.parametrize(
    ("dx", "dy"), [(840, 0), (3, 1), (-60, -270)], ids=["far", "near", "corner"]
)
def test_aim_noise_spreads_bolts_by_its_angle_wherever_the_target_is(dx, dy):
    def shoot(seen):
        return (
            Cast("bolt", seen.me.x + dx, seen.me.y + dy) if seen.me.ready("bolt") else Move("stop")
        )

    shooter = Scripted(shoot)
    match = play([shooter, "idle"], limited(aim_noise=3), bolt_cooldown=16)
    me = shooter.seen[0].me
    casts = [action.action for action in match.actions if isinstance(action.action, Cast)]
    errors = [degrees(atan2(cast.y - me.y, cast.x - me.x) - atan2(dy, dx)) for cast in casts]
    assert stdev(errors) == pytest.approx(3, abs=0.5)
    assert fmean(errors) == pytest.approx(0, abs=1.2)  # a near target is only so many pixels off
    assert {a.intended for a in match.actions} - {None} == {Cast("bolt", me.x + dx, me.y + dy)}


def test_one_seats_rejections_change_nothing_that_the_other_receives():
    quiet, beside_noise = Scripted(), Scripted()
    play([quiet, "idle"], HUMAN_LIKE, match_ticks=100)
    play([beside_noise, Scripted(lambda seen: "nonsense")], HUMAN_LIKE, match_ticks=100)
    assert quiet.seen == beside_noise.seen
