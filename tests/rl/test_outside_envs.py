"""Games from Gymnasium, PettingZoo and OpenSpiel as environments."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import parallel_api_test

from peip import BadInput
from peip.outside.masks import action_mask, legal_actions
from peip.outside.spaces import Box, Discrete, MultiDiscrete
from peip.rl import parallel_env, single_env
from support.outside_games import corridor, here, small

RACE = small("Race", "pettingzoo")


def episode(env, seed):
    env.action_space.seed(seed)
    steps = [env.reset(seed=seed)[:1]]
    while not any(steps[-1][2:]):
        steps.append(env.step(env.action_space.sample())[:4])
    return steps


@pytest.mark.parametrize(("name", "ending"), [("Blackjack-v1", 2), ("Pendulum-v1", 3)])
def test_with_no_limits_an_episode_is_the_librarys_own(name, ending):
    ours, raw = single_env(here(f"gym:{name}")), gymnasium.make(name)
    assert (ours.observation_space, ours.action_space) == (raw.observation_space, raw.action_space)
    for seed in (0, 5):
        steps = episode(ours, seed)
        np.testing.assert_equal(steps, episode(raw, seed))
        assert steps[-1][ending]


def test_both_libraries_checks_pass():
    check_env(single_env(corridor()))
    check_env(single_env(here("openspiel:kuhn_poker"), seat=1))
    parallel_api_test(parallel_env(here(RACE)))
    parallel_api_test(parallel_env(here("openspiel:kuhn_poker")))


def test_each_seat_ends_when_and_as_its_own_episode_does():
    env = parallel_env(here(RACE), rules={"episode_limit": 4})
    env.reset(seed=0)
    for _ in range(3):
        *step, _ = env.step({"seat_0": 1, "seat_1": 0})
    assert [part["seat_0"] for part in step] == [3, -1, True, False]
    assert env.agents == ["seat_1"]
    *step, _ = env.step({"seat_1": 1})
    assert step == [{"seat_1": each} for each in (1, -1, False, True)]
    assert env.agents == []


def test_an_action_lands_late_and_only_changes_count_toward_the_cap(profile):
    def places(actions, **limits):
        env = single_env(corridor(do_nothing=1), profile=profile(**limits))
        env.reset(seed=0)
        return [(step[0]["place"], bool(step[4]["rejected"])) for step in map(env.step, actions)]

    assert [place for place, _ in places([2, 2, 0, 0], reaction_limit=200)] == [8, 9, 10, 9]
    assert places([2, 2, 0, 2], apm_limit=24) == [(9, False), (10, False), (9, False), (8, True)]


def test_the_games_info_comes_only_by_a_grant():
    assert set(single_env(corridor()).reset()[1]) == {"action_mask", "due", "rejected"}
    assert "trap" in single_env(corridor(), profile="oracle").reset()[1]["game_info"]


def test_the_mask_shows_the_legal_moves_and_an_illegal_one_is_asked_for_again():
    def first_free(observation, legal_actions):
        return legal_actions[0]

    env = single_env(here("openspiel:tic_tac_toe"), opponent=first_free)
    env.reset(seed=0)
    board, *_, info = env.step(4)
    assert info["action_mask"].tolist() == [0, 1, 1, 1, 0, 1, 1, 1, 1]
    assert env.action_masks().tolist() == info["action_mask"].tolist()
    same, *_, info = env.step(0)
    assert data_equivalence(board, same)
    assert info["rejected"] == ("0 is not among the legal actions",)
    assert [env.step(move)[1:3] for move in (2, 6)] == [(0, False), (1, True)]


def test_masks_have_the_form_that_gymnasium_samples_by():
    pair = MultiDiscrete((2,), "int64", (0, 1), (1, 3))
    assert [part.tolist() for part in action_mask(pair, ((1,), (1, 3)))] == [[0, 1], [1, 0, 1]]
    assert legal_actions(pair, None) == ((0, 1), (1, 2, 3))
    assert action_mask(Discrete(3, start=-1), (-1, 1)).tolist() == [1, 0, 1]
    assert action_mask(Box((2,), "float32"), None) is None


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_as_the_original_does(duplicate):
    env = gymnasium.make(single_env(here("gym:Pendulum-v1")).spec.id).unwrapped
    env.reset(seed=1)
    env.step([1.0])
    twin, stepped = duplicate(env), env.step([-1.0])
    assert data_equivalence(twin.step([-1.0])[:4], stepped[:4])


def test_an_episode_that_does_not_repeat_is_not_copied():
    env = single_env(corridor(repeats=False))
    env.reset()
    with pytest.raises(BadInput, match="does not repeat"):
        copy.deepcopy(env)


def test_it_renders_the_games_own_picture_up_to_the_last():
    env = single_env(corridor(), render_mode="rgb_array", rules={"episode_limit": 1})
    env.reset(seed=2)
    assert env.render()[0, 8].tolist() == [255] * 3
    assert env.step(2)[2:4] == (False, True)
    assert env.render()[0, :, 0].argmax() == 9


def test_bad_input_is_named():
    with pytest.raises(BadInput, match="has spaces of its own"):
        single_env(here("gym:Pendulum-v1"), pixels=True)
    with pytest.raises(BadInput, match="has no picture, since it is shown as text"):
        single_env(here("openspiel:tic_tac_toe"), render_mode="rgb_array")
    (env := single_env(here("gym:Pendulum-v1"))).reset()
    with pytest.raises(BadInput, match=r"from -2\.0 to 2\.0, not \[3\.0\]"):
        env.step([3.0])
