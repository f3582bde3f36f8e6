import random
import subprocess
import sys
from functools import partial

import numpy as np
import psutil
import pytest
from gymnasium.error import ResetNeeded

from guessing import Guess, Guessing
from peip import Agent
from peip.errors import BadInput
from peip.profiles.loading import load_profile
from peip.rl import ArrayAgent, parallel_env, single_env
from support.matches import HUMAN_LIKE, play

WAIT, EAST, WEST, BOLT_EAST = 0, 3, 7, 12
HEADING_EAST = 8  # in the vector
SHORT = {"match_ticks": 900}


class Restless(ArrayAgent):
    """Its choices follow from all that it has been shown, so any difference would spread."""

    def __init__(self):
        self.chance = random.Random(0)

    def choose(self, observation, mask):
        self.chance.seed(observation.tobytes() + self.chance.randbytes(8))
        return self.chance.choice(np.flatnonzero(mask)) if self.chance.random() < 0.3 else WAIT


def match_of(env):
    return env._episodes.match


def finish(env, action=WAIT):
    """The steps that are left of a Gymnasium episode."""
    steps = [env.step(action)]
    while not any(steps[-1][2:4]):
        steps.append(env.step(action))
    return steps


@pytest.mark.parametrize("slow", [False, True])
def test_pettingzoo_play_ends_in_the_same_state_as_the_same_policies_as_agents(slow, profile):
    profiles = [str(profile(observation_rate=7)) if slow else "human-like", "direct-action"]
    env = parallel_env("duel", profile=profiles, rules=SHORT)
    policies = {agent: Restless() for agent in env.possible_agents}
    observations, infos = env.reset(seed=5)
    while env.agents:
        observations, _, _, _, infos = env.step(
            {
                agent: policies[agent].choose(observations[agent], info["action_mask"])
                for agent, info in infos.items()
                if info["due"]
            }
        )
    plain = play([Restless(), Restless()], [*map(load_profile, profiles)], seed="5", **SHORT)
    assert match_of(env).state_hash() == plain.state_hash()
    assert match_of(env).actions == plain.actions


def test_gymnasium_play_is_a_match_against_the_reference_opponent_and_rewards_add_up_to_the_score():
    env, policy = single_env("duel", seat=1, rules={"match_ticks": 2400}), Restless()
    (observation, info), total, over = env.reset(seed=5), 0, False
    while not over:
        assert env.action_masks().tolist() == info["action_mask"].tolist()
        row = policy.choose(observation, info["action_mask"])
        observation, reward, over, _, info = env.step(row)
        total += reward
    profiles = [HUMAN_LIKE, load_profile("open-cognition")]
    plain = play(["scout", Restless()], profiles, seed="5", match_ticks=2400)
    assert match_of(env).state_hash() == plain.state_hash()
    assert total == plain.scores()[1] != 0


def test_the_apm_cap_binds_and_info_says_why():
    env = single_env("duel", opponent="idle", profile="human-like")
    env.reset(seed=1)
    reasons = [env.step(EAST)[4]["rejected"] for _ in range(30)]
    assert reasons == [()] * 22 + [("over the APM cap of 22 actions in 5 s",)] * 8


@pytest.mark.parametrize(
    ("limits", "steps"), [({"apm_limit": 600}, 1), ({"reaction_limit": 300}, 9)]
)
def test_an_action_shows_only_after_the_reaction_delay(limits, steps, profile):
    env = single_env("duel", opponent="idle", profile=profile(**limits))
    env.reset(seed=1)
    headings = [env.step(row)[0][HEADING_EAST] for row in [EAST] + [WAIT] * 12]
    assert headings.index(1) + 1 == steps


def test_a_masked_action_is_rejected_by_the_referee_and_play_goes_on():
    env = single_env("duel", opponent="idle")
    env.reset(seed=1)
    assert env.step(BOLT_EAST)[4]["action_mask"][BOLT_EAST] == 0
    assert env.step(BOLT_EAST)[4]["rejected"] == ("bolt is not ready",)


def test_a_slow_seat_learns_nothing_and_does_nothing_between_its_observations(profile):
    env = parallel_env("duel", profile=[profile(observation_rate=10), "open-cognition"])
    first = env.reset(seed=1)[0]["seat_0"]
    steps = [env.step({"seat_0": row}) for row in (EAST, WEST, WEST)]
    assert [infos["seat_0"]["due"] for *_, infos in steps] == [False, False, True]
    for observations, *_, infos in steps[:2]:
        assert np.array_equal(observations["seat_0"], first)
        assert np.flatnonzero(infos["seat_0"]["action_mask"]).tolist() == [WAIT]
    assert steps[2][0]["seat_0"][HEADING_EAST] == 1


def test_a_reward_waits_for_the_seats_next_observation(guessing_arrays):
    class Counting(Guessing):
        def scores(self, world):
            return [world.turn] * self.seats

    env = parallel_env(Counting(), arrays=guessing_arrays)
    env.reset(seed=1)
    assert [env.step({})[1]["seat_0"] for _ in range(6)] == [0, 0, 3, 0, 0, 3]


def test_nothing_hidden_is_on_offer():
    env = parallel_env("duel")
    assert set(env.reset()[1]["seat_0"]) == {"action_mask", "due", "rejected"}
    with pytest.raises(NotImplementedError):
        env.state()


@pytest.mark.parametrize("make", [partial(parallel_env, compiled=False), single_env])
def test_one_seed_gives_a_run_of_different_maps_and_the_same_run_next_time(make):
    def maps(env):
        for seed in 1, None, None:
            env.reset(seed=seed)
            yield match_of(env).briefing(0).rules.terrain.tiles

    env = make("duel")
    first = list(maps(env))
    assert len(set(first)) == 3
    assert first == list(maps(env)) == list(maps(make("duel")))


@pytest.mark.parametrize("make", [partial(parallel_env, compiled=False), single_env])
def test_seeds_are_sealed_until_one_is_given(make):
    env, seeds = make("duel"), []
    for seed in None, None, 0, None:
        env.reset(seed=seed)
        seeds.append(match_of(env).seed)
    assert [seed.sealed for seed in seeds] == [True, True, False, False]
    assert seeds[0] != seeds[1]


def test_turns_go_round_and_a_rejected_one_is_offered_again(guessing_arrays):
    env = parallel_env(Guessing(), arrays=guessing_arrays, rules={"highest": 1})
    observations, _ = env.reset(seed=1)
    assert [bool(vector.any()) for vector in observations.values()] == [True, False, False]
    infos = env.step({"seat_0": 2, "seat_1": 1})[4]
    assert (infos["seat_0"]["due"], infos["seat_0"]["rejected"]) == (True, ("out of range",))
    assert [info["due"] for info in env.step({})[4].values()] == [False, True, False]
    _, rewards, terminations, _, _ = env.step({"seat_1": 1})
    assert rewards == {"seat_0": 0, "seat_1": 1, "seat_2": 0}
    assert all(terminations.values())


def test_a_match_that_is_over_before_the_learners_turn_ends_at_its_first_step(guessing_arrays):
    class Lucky(Agent):
        def act(self, seen):
            return Guess(1)

    env = single_env(
        Guessing(), opponent=Lucky, seat=2, arrays=guessing_arrays, rules={"highest": 1}
    )
    env.reset()
    assert env.step(1)[1:4] == (0, True, False)


@pytest.mark.parametrize("last_tick", [-1, 10])
def test_a_forfeit_cuts_the_episode_short_and_is_named(last_tick):
    class Frail(Agent):
        def act(self, seen):
            assert seen.tick <= last_tick

    env = single_env("duel", opponent=Frail)
    env.reset()
    _, _, terminated, truncated, info = finish(env)[-1]
    assert (terminated, truncated) == (False, True)
    assert info["forfeit"] == "seat 1: crashed with AssertionError"


def test_an_outside_opponent_plays_in_a_child_that_never_outlives_its_episode(tmp_path):
    (tmp_path / "agents").mkdir()
    (script := tmp_path / "agents" / "still.py").write_text(
        "import peip\nclass Still(peip.Agent):\n    def act(self, seen): pass\n"
    )
    before = set(psutil.Process().children())
    env = single_env("duel", opponent=f"{script}:Still", rules={"match_ticks": 20})
    for end in (lambda: finish(env)), env.close:
        assert "forfeit" not in env.reset()[1]
        assert set(psutil.Process().children()) > before
        end()
        assert set(psutil.Process().children()) == before


def test_a_step_outside_an_episode_is_an_error_not_a_restart():
    env = single_env("duel", rules={"match_ticks": 4})
    with pytest.raises(ResetNeeded):
        env.step(WAIT)
    env.reset()
    finish(env)
    with pytest.raises(ResetNeeded):
        env.step(WAIT)


@pytest.mark.parametrize(
    "actions", [{"seat_0": -1}, {"seat_0": 46}, {"seat_0": 1.5}, {"seat_0": None}, {"seat0": 1}]
)
def test_what_is_not_a_row_of_the_table_is_refused_before_anything_happens(actions):
    env = parallel_env("duel", compiled=False)
    env.reset()
    with pytest.raises(BadInput, match=r'from 0 to 45|did you mean "seat_0"'):
        env.step({"seat_1": EAST} | actions)
    assert (match_of(env).tick, match_of(env).actions) == (0, [])
    with pytest.raises(BadInput, match="actions go by agent"):
        env.step(list(actions.values()))


@pytest.mark.parametrize(
    ("make", "game", "options", "message"),
    [
        (parallel_env, "dual", {}, 'did you mean "duel"'),
        (parallel_env, "duel", {"profile": ["oracle"] * 3}, "one for all, or one for each"),
        (parallel_env, "duel", {"rules": {"helth": 1}}, 'did you mean "health"'),
        (parallel_env, "duel", {"pixels": (0, 5)}, "a width and a height"),
        (parallel_env, "duel", {"render_mode": "human"}, "rgb_array"),
        (parallel_env, Guessing(), {}, "guessing has no arrays; subclass peip.rl.Arrays"),
        (single_env, Guessing(), {}, "name an `opponent`"),
        (single_env, "duel", {"opponent": "scuot"}, 'did you mean "scout"'),
        (single_env, "duel", {"opponent": Restless()}, "a subclass of peip.Agent"),
        (single_env, "duel", {"seat": 2}, "seats 0 to 1"),
    ],
)
def test_bad_input_is_refused_at_once_with_the_mend(make, game, options, message):
    with pytest.raises(BadInput, match=message):
        make(game, **options)


def test_without_the_extra_agents_still_load_and_environments_name_the_mend():
    program = """
import sys
sys.modules["gymnasium"] = sys.modules["pettingzoo"] = None
import peip.rl, peip_games.duel.arrays
assert not {"peip.referee", "pygame"} & set(sys.modules)
peip.rl.parallel_env
"""
    error = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert error.strip().endswith('add it with: pip install "peip-arena[rl]"')
