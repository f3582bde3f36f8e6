import os
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence

from compare_steppers import HURRIED, SETTINGS, first_difference
from peip.errors import BadInput
from peip.profiles.loading import built_in_profiles, load_profile
from peip.rl import parallel_env, vector_env
from peip_games.duel.compiled.world import KINDS

SHORT = {**HURRIED, "respawn_ticks": 70, "match_ticks": 901}  # its last step has one tick
SELF_PLAY = {"opponent": "self", "profile": "human-like", "rules": SHORT}


def test_it_plays_as_the_readable_rules_do_through_all_that_can_happen_and_a_new_episode():
    met = Counter()
    for seed, profile in enumerate(("human-like", "open-cognition")):
        assert first_difference({**SELF_PLAY, "profile": profile}, 8, 470, 8 * seed, met) is None
    assert set(met) == set(KINDS)


@pytest.mark.parametrize("index", [0, 5, 6, 9])
def test_so_it_does_under_other_numbers_and_against_its_compiled_opponents(index):
    setting = {**SETTINGS[index], "repeat": 3}
    assert first_difference(setting, 4, 80, index, Counter()) is None


def test_the_comparison_has_every_built_in_fair_profile():
    fair = {name for name in built_in_profiles() if not load_profile(name).grants}
    assert {setting["profile"] for setting in SETTINGS} == fair


@pytest.mark.parametrize(
    "planted", [{"rules": {**SHORT, "hit_radius": 66}}, {"rules": {**SHORT, "hearing": 480}}]
)
def test_a_planted_difference_is_caught(planted):
    fast = vector_env("duel", 8, compiled=True, **{**SELF_PLAY, **planted})
    assert "differs" in first_difference(SELF_PLAY, 8, 470, 0, Counter(), fast)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"opponent": "scout"}, "the opponent scout"),
        ({"opponent": "idle", "profile": "oracle"}, "privileges"),
        ({"opponent": "idle", "opponent_profile": "handicap"}, "privileges"),
        ({"opponent": "idle", "rules": {"rule_shift": True}}, "rule shift"),
        ({"opponent": "idle", "rules": {"bolt_cooldown": 1}}, "too many things"),
        ({"opponent": "idle", "rules": {"ward_limit": 5}}, "too many things"),
    ],
)
def test_a_setting_that_it_does_not_implement_is_never_compiled(options, why):
    with pytest.raises(BadInput, match=why):
        vector_env("duel", 1, compiled=True, **options)


def test_without_numba_it_is_slow_and_says_so_once(monkeypatch, recwarn):
    def lacking(entry):
        raise ModuleNotFoundError(name="numba")

    entry = type("Entry", (), {"load": lacking})()
    monkeypatch.setattr("peip.rl.batch.entry_for", lambda group, game: entry)
    assert [vector_env("duel", 1, opponent="idle").compiled for _ in range(2)] == [False, False]
    (warning,) = [str(each.message) for each in recwarn if "slowly" in str(each.message)]
    assert "peip-arena[fast]" in warning


def test_what_it_hands_out_is_the_callers_own_unless_it_is_told_not_to_copy():
    for copy in True, False:
        env = vector_env("duel", 2, opponent="idle", copy=copy)
        first, second = env.reset(seed=0)[0], env.step([1, 2])[0]
        assert env.compiled
        assert np.shares_memory(first, second) != copy


@pytest.mark.parametrize("profile", ["human-like", ["open-cognition", "human-like"]])
def test_a_parallel_environment_gives_the_same_compiled_or_not(profile):
    fast, slow = envs = [
        parallel_env("duel", profile=profile, rules=SHORT, compiled=each) for each in (None, False)
    ]
    assert (fast.compiled, slow.compiled) == (True, False)
    chance, reasons = np.random.default_rng(0), set()
    for seed in 3, None:
        assert data_equivalence(*(env.reset(seed=seed) for env in envs), exact=True)
        while slow.agents:
            actions = {agent: chance.integers(46) for agent in slow.agents if chance.random() < 0.6}
            outcomes = [env.step(actions) for env in envs]
            assert data_equivalence(*outcomes, exact=True)
            reasons.update(*(info["rejected"] for info in outcomes[0][-1].values()))
    assert {"over the APM cap of 22 actions in 5 s", "fizzled: blink is not ready"} < reasons
    with pytest.raises(ResetNeeded):
        fast.step({})


@pytest.mark.parametrize("action", [-1, 46, 1.5, "e", None, [1, 2], 2**70])
def test_a_compiled_parallel_environment_refuses_what_is_not_a_row(action):
    env = parallel_env("duel", compiled=True)
    env.reset(seed=0)
    with pytest.raises(BadInput, match="from 0 to 45"):
        env.step({"seat_0": 1, "seat_1": action})


def test_a_parallel_environment_that_draws_is_not_compiled():
    assert not parallel_env("duel", render_mode="rgb_array").compiled
    with pytest.raises(BadInput, match="render_mode"):
        parallel_env("duel", render_mode="rgb_array", compiled=True)


def test_threads_change_nothing():
    def last_of(rows, seed):
        env = vector_env("duel", rows, opponent="random", profile="human-like", repeat=40)
        env.reset(seed=seed)
        return [env.step(np.full(rows, action))[0][-1].tobytes() for action in (3, 12, 40)]

    assert last_of(67, 0) == last_of(1, 66)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
def test_a_parallel_environment_steps_on_in_a_forked_process():
    parallel_env("duel").reset()  # so that the child finds it compiled
    program = (
        "import os; from peip.rl import parallel_env; env = parallel_env('duel'); env.reset()\n"
        "if not os.fork(): env.step({}); print('stepped', flush=True); os._exit(0)\n"
        "os.wait()"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "stepped\n"
