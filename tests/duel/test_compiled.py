from collections import Counter

import numpy as np
import pytest

from compare_steppers import HURRIED, SETTINGS, first_difference
from peip.errors import BadInput
from peip.profiles.loading import built_in_profiles, load_profile
from peip.rl import vector_env
from peip_games.duel.compiled.world import KINDS

SHORT = {
    **HURRIED,
    "respawn_ticks": 70,
    "match_ticks": 901,
}  # odd, so that its last step has one tick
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
    monkeypatch.setattr("peip.rl.vector.entry_for", lambda group, game: entry)
    assert [vector_env("duel", 1, opponent="idle").compiled for _ in range(2)] == [False, False]
    (warning,) = [str(each.message) for each in recwarn if "slowly" in str(each.message)]
    assert "peip-arena[fast]" in warning


def test_what_it_hands_out_is_the_callers_own_unless_it_is_told_not_to_copy():
    for copy in True, False:
        env = vector_env("duel", 2, opponent="idle", copy=copy)
        first, second = env.reset(seed=0)[0], env.step([1, 2])[0]
        assert env.compiled
        assert np.shares_memory(first, second) != copy
