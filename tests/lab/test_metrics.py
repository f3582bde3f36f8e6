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
from peip_games.duel.host.instruments import DuelInstruments
from peip_games.duel.rules import Move
from peip_lab.batch.belief_scores import BeliefScores, judge
from peip_lab.batch.series import Outcome
from peip_lab.experiments.inference import adaptation, belief_figures, rule_shift
from peip_lab.experiments.lab import Lab
from peip_lab.experiments.limits import action_limit
from peip_lab.experiments.oracle_ablation import verdict
from peip_lab.experiments.runs import Runs
from peip_lab.experiments.sample import Sample
from peip_lab.stats.estimates import Estimate
from peip_lab.storage.store import Store
from support.duel import GAME, Yard
from support.lab import experiment, found, part_of, register
from support.matches import HUMAN_LIKE, OPEN, ORACLE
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
        return None if self.actuator.delay else super().act(seen)


class Fair(Scout):
    def act(self, seen):
        return super().act(replace(seen, grants=None))


class Crashes(Agent):
    def act(self, seen):
        raise RuntimeError


class CriesWolf(Points):
    def thought(self):
        return Thought(belief={"shifted_rule": [("walk_speed", 1)]})


class Restless(Agent):
    def act(self, seen):
        return (
            Move("ew"[seen.tick // 400 % 2 ^ (seen.hearth.x > 480)])
            if seen.tick % 20 == 0
            else None
        )


NO_DIFFERENCE = {
    "value": 0,
    "interval": None,
}


@pytest.fixture
def ablated(monkeypatch):
    def ablated(agent, **more):
        register(monkeypatch, own=agent)
        planned = experiment("oracle_ablation", "own", opponent="idle", **more)
        filled = found(planned)["oracle_ablation"]
        return filled["metrics"], filled["conclusion"]

    return ablated


@pytest.fixture
def only_chance(monkeypatch):
    """The other reference agents are played for novelty alone."""
    monkeypatch.setattr(DuelInstruments, "references", DuelInstruments.references[:1])


def test_world_model_error_is_the_distance_of_the_belief_from_the_truth(ablated):
    metrics, _ = ablated(Points, ticks=120)
    assert metrics["world_model_error"]["value"] == pytest.approx(5)
    assert (metrics["adaptation"]["value"], metrics["strategy_novelty"]["value"]) == (0, 0)


@pytest.mark.usefixtures("only_chance")
def test_an_agent_that_ignores_its_grants_depends_on_thought_and_not_on_privilege(ablated):
    metrics, conclusion = ablated(Fair, ticks=2400, seeds="0-5")
    assert metrics["oracle_advantage_index"].items() >= NO_DIFFERENCE.items()
    assert metrics["world_model_error"]["note"] == "not reported"
    assert conclusion == {"privilege_dependency": "none", "cognitive_dependency": "high"}


@pytest.mark.usefixtures("only_chance")
def test_an_agent_that_plays_only_with_the_oracle_depends_on_it(ablated):
    _, conclusion = ablated(NeedsTheOracle, ticks=1500, seeds="0-5")
    assert conclusion["privilege_dependency"] == "high"


@pytest.mark.usefixtures("only_chance")
def test_an_agent_that_plays_only_with_no_delay_owes_little_to_thought(ablated):
    _, conclusion = ablated(NeedsToBeQuick, ticks=1500, seeds="0-5")
    assert conclusion["cognitive_dependency"] == "low"


def test_a_style_that_no_reference_has_is_novel(ablated):
    assert ablated(Restless)[0]["strategy_novelty"]["interval"][0] > 0.3


@pytest.mark.usefixtures("only_chance")
def test_no_conclusion_is_drawn_from_matches_that_were_forfeited(monkeypatch):
    register(monkeypatch, own=Crashes)
    filled = found(experiment("oracle_ablation", "own", opponent="greedy", seeds="0-2"))
    assert set(filled["oracle_ablation"]["conclusion"].values()) == {"inconclusive"}


def test_a_tournament_ranks_whoever_forfeits_last_and_blames_no_one_else(monkeypatch):
    register(monkeypatch, own=Crashes)
    table = found(experiment("tournament", "own", "idle", "greedy", seeds="0-1"))["tournament"]
    standings = [(each["agent"], each["own_forfeits"]) for each in table["standings"]]
    assert standings == [("greedy", 0), ("idle", 0), ("own", 8)]


@pytest.mark.usefixtures("only_chance")
def test_limits_that_differ_are_not_credited_to_privilege(ablated):
    _, conclusion = ablated(NeedsToBeQuick, ticks=900, profiles=[HUMAN_LIKE, ORACLE])
    assert conclusion["privilege_dependency"] == "inconclusive"
    assert Runs(Store()).report(1).banner.startswith("Confounded: the two profiles differ")
    assert "privilege" in experiment("compare", "idle", profiles=[HUMAN_LIKE, ORACLE]).confound


def test_the_shift_is_measured_against_no_shift_even_if_the_experiment_has_one():
    planned = replace(experiment("suite", "idle"), rules={"rule_shift": "true"})
    rule_shift(lab := Lab(planned, Store(), planning=True))
    assert [order.work.rules for order in lab.orders] == [{}, {"rule_shift": True}]


def test_calibration_sets_the_odds_that_were_given_beside_how_often_they_came_true():
    def outcome(truths):
        scores = BeliefScores({"side": CHOICE})
        for truth in truths:
            scores.score({"side": truth}, {"side": [("a", 0.9), ("b", 0.1)]}, {"side": [("a", 1)]})
        return [Outcome(score=0, won=False, state_hash="", facts=scores.facts)]

    judged = belief_figures(Sample({"0": outcome("aaab"), "1": outcome("aabb")}), "side")
    assert [(round(said, 6), so.value) for said, so in judged["calibration"]] == [
        (0.1, 3 / 8),
        (0.9, 5 / 8),
    ]
    assert judged["calibration_error"] == pytest.approx(0.275)
    assert judged["naive"].value == pytest.approx(3 / 8 * log(1000))


def test_naming_a_rule_before_any_shift_is_a_false_alarm(monkeypatch):
    register(monkeypatch, own=CriesWolf)
    planned = experiment("oracle_ablation", "own", opponent="idle", seeds="0-1", ticks=120)
    assert part_of(planned, rule_shift)["false_alarms"].value == 1


def test_the_grids_show_the_limit_that_an_agent_cannot_bear(monkeypatch):
    register(monkeypatch, own=NeedsToBeQuick)
    planned = experiment("suite", "own", opponent="idle", seeds="0", ticks=900)
    _, cells = part_of(planned, lambda lab: action_limit(lab, lab.sample()))
    assert [cell["y"].value > 0 for cell in cells] == [c["reaction_limit"] == 0 for c in cells]


@pytest.mark.usefixtures("only_chance")
def test_the_same_profile_on_both_sides_gives_an_oai_of_0(ablated):
    metrics, _ = ablated(Scout, profiles=[OPEN, replace(OPEN, id="the same")])
    assert metrics["oracle_advantage_index"].items() >= NO_DIFFERENCE.items()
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
