"""The libraries' own checks, with every warning an error."""

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

from guessing import Guessing
from peip import Agent
from peip.rl import parallel_env, single_env

pytestmark = pytest.mark.filterwarnings("error")

KINDS = pytest.mark.parametrize(
    "options",
    [
        {"rules": {"match_ticks": 600}},
        {"rules": {"match_ticks": 600}, "profile": "human-like-oracle"},
        {"rules": {"match_ticks": 12}, "pixels": (96, 64)},
        {"rules": {"match_ticks": 12}, "pixels": True, "render_mode": "rgb_array"},
    ],
    ids=["arrays", "privileged", "small pixels", "pixels"],
)


class Passer(Agent):
    def act(self, seen):
        return None


@KINDS
def test_the_duel_passes_pettingzoos_checks(options):
    parallel_api_test(parallel_env("duel", **options))
    parallel_seed_test(lambda: parallel_env("duel", **options))


@KINDS
def test_the_duel_passes_gymnasiums_checks(options):
    check_env(single_env("duel", **options))


def test_seats_with_different_rates_pass_pettingzoos_checks(profile):
    profiles = [profile(observation_rate=7), "oracle"]
    parallel_api_test(parallel_env("duel", profile=profiles, rules={"match_ticks": 301}))


def test_a_turn_based_game_passes_both_libraries_checks(guessing_arrays):
    parallel_api_test(parallel_env(Guessing(), arrays=guessing_arrays))
    parallel_seed_test(lambda: parallel_env(Guessing(), arrays=guessing_arrays))
    check_env(single_env(Guessing(), opponent=Passer, seat=1, arrays=guessing_arrays))


def test_a_vector_of_environments_batches_masks_and_resets_itself():
    envs = gymnasium.make_vec(single_env("duel", rules={"match_ticks": 10}).spec, 2)
    envs.reset(seed=0)
    steps = [envs.step([10, 10]) for _ in range(8)]
    assert [terminated.all() for _, _, terminated, _, _ in steps].index(True) == 4
    assert steps[-1][-1]["action_mask"].shape == (2, 46)
