"""Environments as the libraries' tools handle them: copied, pickled, batched and made by id."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AsyncVectorEnv, SyncVectorEnv

from guessing import Guessing
from peip import BadInput
from peip.registry import built_in_agents
from peip.rl import parallel_env, single_env
from support.matches import Scripted

SHORT = {"match_ticks": 120}
COPIES = pytest.mark.parametrize(
    "duplicate",
    [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))],
    ids=["deepcopy", "pickle"],
)
OPPONENTS = [name for name in built_in_agents("duel") if "-" not in name and name != "cheater"]


def steps(env, count, first=0):
    told = (env.step((first + step * 7) % 46) for step in range(count))
    return [(seen.tobytes(), *rest, info["rejected"]) for seen, *rest, info in told]


@COPIES
@pytest.mark.parametrize("opponent", OPPONENTS)
def test_a_copy_in_mid_episode_plays_on_as_the_original_does(duplicate, opponent):
    env = single_env("duel", opponent=opponent, profile="human-like", rules=SHORT)
    env.reset(seed=1)
    steps(env, 20)
    twin, strayed = duplicate(env), duplicate(env)
    other = steps(strayed, 40, first=3)
    assert steps(twin, 40) == steps(env, 40) != other
    assert twin._episodes.match.world == env._episodes.match.world
    assert np.array_equal(twin.reset()[0], env.reset()[0])


@COPIES
def test_a_copy_draws_the_same_pixels(duplicate):
    env = single_env("duel", opponent="greedy", rules=SHORT, pixels=(48, 32))
    env.reset(seed=1)
    steps(env, 5)
    assert steps(duplicate(env), 3) == steps(env, 3)


@COPIES
@pytest.mark.parametrize("game", ["duel", "keris"])
def test_a_parallel_environment_is_copied_before_and_during_an_episode(duplicate, game):
    env = parallel_env(game)
    early = duplicate(env)
    early.reset(seed=2)
    env.reset(seed=2)
    first, second, third = (each.step({"seat_0": 3})[0] for each in (duplicate(env), early, env))
    assert first["seat_0"].tolist() == second["seat_0"].tolist() == third["seat_0"].tolist()


@COPIES
def test_an_opponent_in_its_own_process_can_be_copied_only_between_episodes(duplicate):
    env = single_env("duel", opponent="peip_agents.idle:Idle", rules=SHORT)
    duplicate(env)
    env.reset(seed=1)
    with pytest.raises(BadInput, match=r"during an episode while \S+:Idle runs in a process"):
        duplicate(env)
    assert "forfeit" not in env.step(0)[-1]
    env.close()
    assert duplicate(env).action_space == env.action_space


@pytest.mark.parametrize("vector", [SyncVectorEnv, AsyncVectorEnv])
def test_a_vector_of_copies_gives_each_row_its_own_episode(vector):
    env = single_env("duel", opponent="greedy", rules={"match_ticks": 6})
    envs = vector([lambda: copy.deepcopy(env)] * 2)
    try:
        first, _ = envs.reset(seed=4)
        endings = [envs.step(np.array([1, 10]))[2].tolist() for _ in range(4)]
        envs.reset(options={"reset_mask": np.array([True, False])})
    finally:
        envs.close()
    assert first.tolist() == [env.reset(seed=seed)[0].tolist() for seed in (4, 5)]
    assert endings == [[False, False], [False, False], [True, True], [False, False]]


@pytest.mark.filterwarnings("error")
def test_an_environment_is_made_again_by_its_id(guessing_arrays):
    own = single_env(Guessing(), opponent=Scripted, arrays=guessing_arrays)
    for env in (single_env("duel"), single_env("duel"), single_env("keris"), own):
        assert (
            gymnasium.make(env.spec.id).reset(seed=1)[0].tolist() == env.reset(seed=1)[0].tolist()
        )
    assert gymnasium.make("peip/duel-v1", seat=1).spec.kwargs["seat"] == 1


@pytest.mark.parametrize("make", [single_env, parallel_env])
def test_an_option_of_reset_is_refused(make):
    with pytest.raises(BadInput, match=r"takes no options, but got .*'match_ticks'"):
        make("keris").reset(options={"match_ticks": 5})


@pytest.mark.parametrize("make", [single_env, parallel_env])
def test_a_compute_limit_on_the_caller_brings_a_warning(make, tmp_path):
    (file := tmp_path / "quick.yaml").write_text("peip_profile: {cognition: {compute_limit: 5}}")
    with pytest.warns(UserWarning, match="compute_limit cannot be enforced on the caller") as got:
        make("keris", profile=file)
    assert got[0].filename == __file__
