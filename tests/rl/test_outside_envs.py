"""Games from Gymnasium, PettingZoo and OpenSpiel as environments."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import parallel_api_test

from peip import BadInput
from peip.outside.running import stop_idle_engines
from peip.outside.spaces import Box, Discrete, MultiDiscrete
from peip.rl import parallel_env, single_env
from peip.rl.masks import action_mask, legal_actions

RELAY = """
from gymnasium.spaces import Discrete
from pettingzoo import ParallelEnv

class Relay(ParallelEnv):
    "The hare is out after two steps, and time is up after four. Each observes its last action."

    metadata = {"render_fps": 10}
    possible_agents = ["hare", "tortoise"]

    def __init__(self, render_mode=None): pass
    def observation_space(self, agent): return Discrete(3)
    def action_space(self, agent): return Discrete(3)

    def reset(self, seed=None, options=None):
        self.agents, self.time = list(self.possible_agents), 0
        return dict.fromkeys(self.agents, 0), {agent: {"secret": 7} for agent in self.agents}

    def step(self, actions):
        self.time += 1
        out = {agent: agent == "hare" and self.time == 2 for agent in actions}
        late = dict.fromkeys(actions, self.time == 4)
        self.agents = [agent for agent in actions if not (out[agent] or late[agent])]
        return actions, dict.fromkeys(actions, 0.1), out, late, {agent: {} for agent in actions}
"""


@pytest.fixture(scope="module", autouse=True)
def _no_game_is_left_running():
    yield
    stop_idle_engines()


@pytest.fixture(scope="module")
def relay(tmp_path_factory):
    (path := tmp_path_factory.mktemp("games") / "relay.py").write_text(RELAY)
    return f"pettingzoo:{path}:Relay"


def episode(env, seed):
    env.action_space.seed(seed)
    steps = [env.reset(seed=seed)[:1]]
    while not any(steps[-1][2:]):
        steps.append(env.step(env.action_space.sample())[:4])
    return steps


@pytest.mark.parametrize(("name", "ending"), [("Blackjack-v1", 2), ("Pendulum-v1", 3)])
def test_with_no_limits_an_episode_is_the_librarys_own(name, ending):
    ours, raw = single_env(f"gym:{name}"), gymnasium.make(name)
    assert (ours.observation_space, ours.action_space) == (raw.observation_space, raw.action_space)
    for seed in (0, 5):
        steps = episode(ours, seed)
        np.testing.assert_equal(steps, episode(raw, seed))
        assert steps[-1][ending]


def test_both_libraries_checks_pass(relay):
    check_env(single_env("gym:Blackjack-v1"))
    parallel_api_test(parallel_env(relay))
    parallel_api_test(parallel_env("openspiel:kuhn_poker"))


def test_each_seat_ends_when_and_as_its_own_episode_does(relay):
    env = parallel_env(relay)
    env.reset(seed=0)
    steps = [env.step(dict.fromkeys(env.agents, 1))[1:4] for _ in range(4)]
    assert [tuple(part.get("seat_0") for part in step) for step in steps] == [
        (0.1, False, False),
        (0.1, True, False),
        *[(None, None, None)] * 2,
    ]
    assert steps[-1] == ({"seat_1": 0.1}, {"seat_1": False}, {"seat_1": True})
    assert env.agents == []


def test_an_action_lands_late_and_only_changes_count_toward_the_cap(relay, profile):
    def play(actions, **limits):
        env = single_env(relay, seat=1, profile=profile(**limits))
        env.reset(seed=0)
        return [(step[0], bool(step[4]["rejected"])) for step in map(env.step, actions)]

    assert [landed for landed, _ in play([2, 2, 1, 1], reaction_limit=200)] == [0, 2, 2, 1]
    assert play([2, 2, 1, 0], apm_limit=24) == [(2, False), (2, False), (1, False), (1, True)]


def test_the_games_info_comes_only_by_a_grant(relay):
    assert set(single_env(relay).reset()[1]) == {"action_mask", "due", "rejected"}
    assert single_env(relay, profile="oracle").reset()[1]["game_info"] == {"secret": 7}


def test_the_mask_shows_the_legal_moves_and_an_illegal_one_is_asked_for_again():
    def first_free(observation, legal_actions):
        return legal_actions[0]

    env = single_env("openspiel:tic_tac_toe", opponent=first_free)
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
    env = gymnasium.make(single_env("gym:Pendulum-v1").spec.id).unwrapped
    env.reset(seed=1)
    env.step([1.0])
    twin, stepped = duplicate(env), env.step([-1.0])
    env.close()
    assert data_equivalence(twin.step([-1.0])[:4], stepped[:4])
    twin.close()


def test_an_episode_that_does_not_repeat_is_not_copied(relay):
    env = single_env(relay + ' with {"repeats": false}')
    env.reset()
    with pytest.raises(BadInput, match="does not repeat"):
        copy.deepcopy(env)


def test_it_renders_the_games_own_picture():
    ours = single_env("gym:Pendulum-v1", render_mode="rgb_array", rules={"episode_limit": 1})
    ours.reset(seed=2)
    first = ours.render()
    assert ours.step([2.0])[2:4] == (False, True)
    assert first.shape == (500, 500, 3)
    assert (ours.render() != first).any()


def test_bad_input_is_named():
    with pytest.raises(BadInput, match="has spaces of its own"):
        single_env("gym:Pendulum-v1", pixels=True)
    with pytest.raises(BadInput, match="has no picture, since it is shown as text"):
        single_env("openspiel:tic_tac_toe", render_mode="rgb_array")
    (env := single_env("gym:Pendulum-v1")).reset()
    with pytest.raises(BadInput, match=r"from -2\.0 to 2\.0, not \[3\.0\]"):
        env.step([3.0])
    env.close()
