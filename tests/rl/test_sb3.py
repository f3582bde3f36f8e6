"""These need the extra `train`. `dev` leaves it out, since PyTorch can be several gigabytes."""

import numpy as np
import pytest

import peip.rl
from compare_steppers import HURRIED
from peip.errors import BadInput
from peip.rl import single_env, vector_env

sb3_contrib = pytest.importorskip("sb3_contrib")
vec_env = pytest.importorskip("stable_baselines3.common.vec_env")

DUEL = {"opponent": "random", "rules": {"match_ticks": 12}}


@pytest.mark.parametrize(
    ("game", "options", "own"),
    [
        ("duel", DUEL, {"copy": False}),
        ("duel", DUEL, {"compiled": False}),
        ("gym:CartPole-v1", {}, {}),  # whose rows end at different times
    ],
)
def test_it_steps_as_sb3s_own_vector_of_single_environments_does(game, options, own):
    ours = peip.rl.SB3Env(vector_env(game, 2, **options, **own))
    theirs = vec_env.DummyVecEnv([lambda: single_env(game, **options)] * 2)
    ours.seed(4), theirs.seed(4)
    assert np.array_equal(ours.reset(), theirs.reset())
    chance = np.random.default_rng(0)
    script = chance.integers(2, size=(60, 2))
    steps = [(ours.step(actions), theirs.step(actions)) for actions in script]
    for mine, other in steps:
        assert all(np.array_equal(a, b) for a, b in zip(mine[:3], other[:3], strict=True))
        for row in np.flatnonzero(other[2]):
            for key in "terminal_observation", "TimeLimit.truncated":
                assert np.array_equal(mine[3][row][key], other[3][row][key])
    assert any(mine[2].any() for mine, _ in steps)
    ours.close(), theirs.close()


def test_masked_ppo_is_given_the_masks():
    envs = vector_env("duel", 4, opponent="idle", repeat=8)
    model = sb3_contrib.MaskablePPO("MlpPolicy", peip.rl.SB3Env(envs), n_steps=16, seed=0).learn(64)
    assert 0 < model.rollout_buffer.action_masks.mean() < 1


def test_it_takes_only_a_vector_env():
    with pytest.raises(BadInput, match="what vector_env returns"):
        peip.rl.SB3Env(single_env("keris"))


def test_an_episodes_last_reward_outlives_the_restart():
    def last_rewards(copy):
        rules = {**HURRIED, "respawn_ticks": 70, "match_ticks": 600}
        envs = vector_env("duel", 16, opponent="random", rules=rules, repeat=300, copy=copy)
        envs = peip.rl.SB3Env(envs)
        envs.seed(0), envs.reset()
        return envs.step(np.full(16, 3))[1].tolist()

    assert any(last_rewards(copy=True))
    assert last_rewards(copy=False) == last_rewards(copy=True)
