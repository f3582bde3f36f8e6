import subprocess
import sys
from collections import Counter
from pathlib import Path
from types import SimpleNamespace as Config

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence

from compare_steppers import HURRIED, SETTINGS, first_difference
from peip.agent import Limits
from peip.errors import BadInput
from peip.profiles.loading import built_in_profiles, load_profile
from peip.rl import parallel_env, vector_env
from peip_games.duel.compiled import batch
from peip_games.duel.compiled.world import KINDS
from peip_games.duel.rules import Numbers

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
        ({"pool": [None, "random"]}, "the opponent scout"),
        ({"opponent": ["random"]}, "the opponent"),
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


def test_sharing_the_worlds_among_threads_changes_nothing(monkeypatch):
    """The loop over the shares runs as Python here, which spares a second compilation."""
    monkeypatch.setattr(batch, "advance_on_all_cores", batch.advance_on_all_cores.py_func)
    monkeypatch.setattr(batch, "say_if_it_must_compile", lambda kernel: None)
    played = []
    for threads in 1, 3:
        monkeypatch.setattr(batch, "CONFIG", Config(NUMBA_NUM_THREADS=threads, DISABLE_JIT=0))
        env = vector_env("duel", 67, opponent="random", profile="human-like", repeat=40)
        env.reset(seed=0)
        played.append([env.step(np.full(67, action))[0].tobytes() for action in (3, 12, 40)])
    assert played[0] == played[1]


def test_a_small_batch_starts_no_threads_that_could_trouble_the_callers_processes():
    parallel_env("duel").reset()  # so that the child finds it compiled
    program = (
        "import multiprocessing, numba, peip.rl\n"
        "peip.rl.parallel_env('duel').reset()\n"
        "multiprocessing.set_start_method('spawn')\n"
        "numba.threading_layer()"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "Threading layer is not initialized" in done.stderr


def test_it_keeps_to_limits_far_from_the_built_in_ones(tmp_path):
    (profile := tmp_path / "odd.yaml").write_text(
        "peip_profile: {version: 1, action: {aim_noise: 40}, cognition: {attention_limit: 1},"
        " temporal: {reaction_limit: 700, reaction_tail: 20, apm_limit: 60}}"
    )
    assert first_difference({**SELF_PLAY, "profile": profile}, 4, 220, 0, Counter()) is None


@pytest.mark.parametrize(
    ("limit", "why"), [("observation_rate: 10", "rate"), ("apm_limit: 1700", "too many actions")]
)
def test_limits_that_it_cannot_keep_are_never_compiled(tmp_path, limit, why):
    (profile := tmp_path / "odd.yaml").write_text(
        f"peip_profile: {{version: 1, temporal: {{{limit}}}}}"
    )
    with pytest.raises(BadInput, match=why):
        vector_env("duel", 1, opponent="idle", profile=profile, compiled=True)


def test_a_new_limit_or_rule_number_must_be_implemented_or_refused():
    kept = "reaction_limit reaction_tail apm_limit aim_noise attention_limit"
    binding_only_agents = "memory_limit planning_limit compute_limit ram_limit tool_limit"
    known = f"observation_rate {kept} {binding_only_agents}".split()
    assert set(Limits.__struct_fields__) == set(known)
    source = "".join(path.read_text("utf-8") for path in Path(batch.__file__).parent.glob("*.py"))
    assert [name for name in Numbers.__struct_fields__ if f"numbers.{name}" not in source] == []


@pytest.mark.parametrize(
    ("record", "field", "message"),
    [("duelists", "shielded_until", "the state differs"), ("seats", "rejected", "the reason for")],
)
def test_a_planted_difference_that_no_observation_shows_is_caught(record, field, message):
    fast = vector_env("duel", 2, compiled=True, **SELF_PLAY)
    begin = fast.batch.reset

    def reset(episodes):
        begin(episodes)
        fast.batch.worlds[record][field] += 1

    fast.batch.reset = reset
    assert message in first_difference(SELF_PLAY, 2, 1, 0, Counter(), fast)
