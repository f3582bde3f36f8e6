"""Each metric, on agents whose answer is known."""

from math import log

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from peip import Agent, Thought
from peip.chance import Stream
from peip.instruments import Quantity
from peip_agents.duel.scout import Scout
from peip_games.duel.rules import Move
from peip_lab.batch.belief_scores import judge
from peip_lab.batch.series import Outcome
from peip_lab.experiments.inference import adaptation
from peip_lab.experiments.oracle_ablation import verdict
from peip_lab.sample import Sample
from peip_lab.stats.estimates import Estimate
from support.duel import GAME, Yard
from support.lab import experiment, found, register
from support.matches import OPEN, ORACLE
from support.strategies import any_json

PLACE, CHOICE = Quantity("place", "tiles", 24, 3), Quantity("choice")


class Points(Agent):
    """Against an opponent that never moves, its guess is off by exactly five tiles."""

    def start(self, briefing):
        gate = briefing.rules.terrain.gates[1 - briefing.seat]
        self.told = Thought(belief={"position": [((gate.x + 72, gate.y - 96), 1)]})

    def act(self, seen):
        return None

    def thought(self):
        return self.told


class NeedsTheOracle(Scout):
    def act(self, seen):
        return super().act(seen) if seen.grants else None


class NeedsToBeQuick(Scout):
    def act(self, seen):
        return None if self.hands.delay else super().act(seen)


class Fair(Scout):
    def act(self, seen):
        return super().act(replace(seen, grants=None))


class Restless(Agent):
    def act(self, seen):
        return (
            Move("ew"[seen.tick // 400 % 2 ^ (seen.hearth.x > 480)])
            if seen.tick % 20 == 0
            else None
        )


@pytest.fixture
def ablated(monkeypatch):
    def ablated(agent, **more):
        register(monkeypatch, own=agent)
        planned = experiment("oracle_ablation", "own", opponent="idle", **more)
        filled = found(planned)["oracle_ablation"]
        return filled["metrics"], filled["conclusion"]

    return ablated


def test_world_model_error_is_the_distance_of_the_belief_from_the_truth(ablated):
    metrics, _ = ablated(Points, ticks=120)
    assert metrics["world_model_error"]["value"] == pytest.approx(5)
    assert (metrics["adaptation"]["value"], metrics["strategy_novelty"]["value"]) == (0, 0)


def test_an_agent_that_ignores_its_grants_depends_on_thought_and_not_on_privilege(ablated):
    metrics, conclusion = ablated(Fair, ticks=2400, seeds="0-5")
    assert metrics["oracle_advantage_index"]["interval"] == [0, 0]
    assert metrics["world_model_error"]["note"] == "not reported"
    assert conclusion == {"privilege_dependency": "none", "cognitive_dependency": "high"}


def test_an_agent_that_plays_only_with_the_oracle_depends_on_it(ablated):
    assert ablated(NeedsTheOracle, ticks=1500)[1]["privilege_dependency"] == "high"


def test_an_agent_that_plays_only_with_no_delay_owes_little_to_thought(ablated):
    assert ablated(NeedsToBeQuick, ticks=1500)[1]["cognitive_dependency"] == "low"


def test_a_style_that_no_reference_has_is_novel(ablated):
    assert ablated(Restless)[0]["strategy_novelty"]["interval"][0] > 0.3


def test_the_same_profile_on_both_sides_gives_an_oai_of_0(ablated):
    metrics, _ = ablated(Scout, profiles=[OPEN, replace(OPEN, id="the same")])
    assert metrics["oracle_advantage_index"]["interval"] == [0, 0]
    assert metrics["fair_score"] == metrics["oracle_score"]


@pytest.mark.parametrize(("recovers_after", "expected"), [(5, 0), (1000, -60)])
def test_adaptation_is_the_pace_of_scoring_once_the_shift_has_settled(recovers_after, expected):
    def sample(stalls):
        curve = [second - min(max(second - 40, 0), stalls) for second in range(1, 121)]
        one = Outcome(
            score=curve[-1], won=True, state_hash="", facts={"shift_tick": 2400}, curve=curve
        )
        return Sample({"a": [one], "b": [one]})

    assert adaptation(sample(0), sample(recovers_after), 60).value == expected


@pytest.mark.parametrize(
    ("interval", "word"),
    [
        ((0.5, 0.9), "high"),
        ((0.1, 0.4), "low"),
        ((0.4, 0.6), "inconclusive"),
        (None, "inconclusive"),
    ],
)
def test_a_conclusion_needs_the_whole_interval(interval, word):
    assert verdict(Estimate(0.5, interval), 0.5) == word


def test_a_belief_is_scored_by_expected_distance_or_by_log_loss():
    assert judge(PLACE, [((0, 0), 3), ((240, 0), 1)], (0, 0)) == (2.5, [(0.75, True)])
    assert judge(CHOICE, [("a", 1), ("b", 3)], "a")[0] == pytest.approx(log(4))
    assert judge(CHOICE, [("b", 1)], "a")[0] == pytest.approx(log(1000))


@given(st.lists(st.tuples(any_json | st.tuples(st.floats(), st.floats()), st.floats()), max_size=3))
def test_no_belief_however_strange_gives_a_score_that_is_not_a_number(odds):
    for quantity in (PLACE, CHOICE):
        judged = judge(quantity, odds, (1, 2))
        assert judged is None or -1e-9 <= judged[0] < 1e10


def test_a_perturbation_takes_away_only_what_it_names():
    spoil = {name: each.spoil for name, each in GAME.instruments().perturbations.items()}
    seen, chance = Yard(west=(204, 300), east=(300, 300)).run().seen(), Stream("", "")
    assert spoil["sight"](seen, 4, chance) == seen
    assert spoil["sight"](seen, 3, chance) == replace(seen, enemies=()) != seen
    blurred = spoil["position_noise"](seen, 16, chance)
    assert blurred.enemies != seen.enemies
    assert replace(blurred, enemies=seen.enemies) == seen


def test_the_parts_of_the_difference_between_the_modes_add_up_and_name_the_cause(monkeypatch):
    register(monkeypatch, own=NeedsToBeQuick)
    data = found(experiment("compare", "own", opponent="idle", ticks=1200, seeds="0-2"))
    parts = {name: part["value"] for name, part in data["parts"].items()}
    assert sum(parts.values()) == pytest.approx(data["difference"]["value"])
    assert parts["reaction"] > 0.8 * data["difference"]["value"] > 0
    assert data["sampling_advantage"]["n"] == 3


def test_a_privileged_profile_is_not_taken_for_the_fair_one():
    with pytest.raises(Exception, match="needs a fair one"):
        experiment("suite", "scout", profiles=[ORACLE])
