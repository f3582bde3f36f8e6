import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded

from peip.errors import BadInput
from peip.rl import single_env, vector_env

BRIEF = {"match_ticks": 8}


def readable(game="duel", rows=2, **options):
    return vector_env(game, rows, compiled=False, **options)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("duel", {"opponent": "greedy", "seat": 1, "rules": BRIEF}),
        ("duel-teams", {"partner": "random", "opponent": "idle", "rules": BRIEF}),
        ("keris", {}),
    ],
)
def test_row_i_has_the_episodes_of_a_single_environment_seeded_s_plus_i(game, options):
    env, single = readable(game, **options), single_env(game, **options)
    assert env.single_observation_space == single.observation_space
    rows, (alone, info), over, ends = env.reset(seed=5)[0], single.reset(seed=6), False, 0
    for _ in range(14):
        assert np.array_equal(rows[1], alone)
        assert np.array_equal(env.action_masks()[1], info["action_mask"])
        rows, rewards, ended, _, _ = env.step([0, 0])
        if over:
            (alone, info), reward, over = single.reset(), 0, False
        else:
            alone, reward, over, _, info = single.step(0)
        assert (rewards[1], ended[1]) == (reward, over)
        ends += over
    assert ends


def test_in_self_play_each_seat_of_a_match_is_a_row():
    env = readable("duel-teams", 8, opponent="self", rules=BRIEF)
    rows, _ = env.reset(seed=3)
    for seat in range(4):
        assert np.array_equal(
            rows[4 + seat], single_env("duel-teams", seat=seat, rules=BRIEF).reset(seed=4)[0]
        )


def test_a_seat_and_an_opponent_are_drawn_for_each_episode():
    env = readable(rows=12, pool=["idle", "random"], seat="random", rules=BRIEF)
    env.reset(seed=0)
    names = {tuple(seat.player.name for seat in w.episodes.match.seats) for w in env.worlds}
    assert len(names) == 4


def test_a_repeated_move_is_sent_once_and_an_outside_games_rewards_are_summed():
    env = readable(rows=1, opponent="idle", repeat=5)
    env.reset(seed=0)
    env.step([3])
    match = env.worlds[0].episodes.match
    assert (match.tick, len(match.actions)) == (10, 1)
    with_poles = readable("gym:CartPole-v1", 1, repeat=3)
    with_poles.reset(seed=0)
    assert with_poles.step([1])[1][0] == with_poles.worlds[0].episodes.match.tick == 3
    with_poles.close()


@pytest.mark.parametrize(
    ("actions", "complaint"),
    [
        ([0, 46], "row 1: an action is from 0 to 45, not 46"),
        ([-1, 0], "row 0"),
        (np.array([0, 2**64 - 1], np.uint64), "row 1"),
        ([0], r"of shape \(2,\)"),
        ([[0, 1]], "of shape"),
        ([0.0, 1.0], "not float64"),
        ([True, False], "not bool"),
        ([0, [1]], "whole numbers"),
        (None, "whole numbers"),
    ],
)
def test_bad_actions_are_refused_before_any_match_moves(actions, complaint):
    env = readable(opponent="idle")
    env.reset(seed=0)
    with pytest.raises(BadInput, match=complaint):
        env.step(actions)
    assert [world.episodes.match.tick for world in env.worlds] == [0, 0]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"rows": 0}, "num_envs"),
        ({"rows": 10**9}, "at most 16,384"),
        ({"rows": 3, "opponent": "self"}, "a multiple of 2"),
        ({"opponent": "self", "seat": 1}, "leave out `seat`"),
        ({"opponent": "idle", "pool": ["idle"]}, "not both"),
        ({"pool": ["idle", "scuot"]}, "scuot"),
        ({"repeat": 0}, "repeat"),
    ],
)
def test_bad_arguments_are_refused_at_once(options, complaint):
    with pytest.raises(BadInput, match=complaint):
        readable(**options)


def test_a_step_before_a_reset_is_refused():
    with pytest.raises(ResetNeeded):
        readable(opponent="idle").step([0, 0])


def test_gymnasium_makes_it_by_id():
    single = gymnasium.make("peip.rl.ids:peip/keris-v1")
    many = gymnasium.make_vec("peip.rl.ids:peip/keris-batched-v1", num_envs=2)
    assert many.compiled is False
    assert np.array_equal(many.reset(seed=1)[0][0], single.reset(seed=1)[0])


@pytest.mark.parametrize("compiled", [True, False])
def test_ended_rows_can_begin_again_at_once_with_the_episodes_that_were_due(compiled):
    hasty, patient = envs = [
        vector_env("duel", 2, opponent="idle", rules=BRIEF, repeat=4, compiled=compiled)
        for _ in range(2)
    ]
    for env in envs:
        with pytest.raises(ResetNeeded):
            env.restart_ended()
        env.reset(seed=0)
        assert env.step([0, 0])[2].all()
    begun = patient.step([0, 0])[0]
    assert np.array_equal(hasty.restart_ended()[0], begun)
    assert np.array_equal(hasty.restart_ended()[0], begun)  # none has ended now
    assert np.array_equal(hasty.step([3, 3])[0], patient.step([3, 3])[0])


def test_self_play_warns_of_an_opponents_profile_that_it_cannot_use():
    with pytest.warns(UserWarning, match="every seat has `profile`"):
        readable(opponent="self", opponent_profile="human-like")


@pytest.mark.parametrize("name", ["profile", "opponent_profile"])
def test_a_list_where_one_profile_belongs_is_refused(name):
    with pytest.raises(BadInput, match="a profile is one name or file"):
        readable(opponent="idle", **{name: ["human-like", "open-cognition"]})


def test_importing_every_name_needs_no_stable_baselines(monkeypatch):
    monkeypatch.setitem(sys.modules, "peip.rl.sb3", None)
    exec("from peip.rl import *", names := {})
    assert "vector_env" in names
