"""Kêr-Is in the lab: its targets, and what the instruments find."""

import pytest
import yaml

from peip.errors import BadInput
from peip_games.keris.host import KerIs
from peip_games.keris.host.instruments import KerIsInstruments
from peip_games.keris.rules import Plan
from peip_lab.batch.seeds import read_seeds
from peip_lab.experiments import suite
from peip_lab.experiments.balance import design_balance
from support.keris import FORESIGHT, play
from support.lab import experiment, found

STATED = yaml.safe_load(KerIsInstruments.targets.read_bytes())
TARGETS = {target["id"]: target for target in STATED["targets"]}


@pytest.fixture
def measure(tmp_path, monkeypatch):
    """Runs the balance with only these checks, and returns what it finds of each."""

    def measure(checks, seeds):
        target = {"id": "A", "since": 1, "says": "a", "checks": checks}
        (path := tmp_path / "targets.yaml").write_text(yaml.dump(STATED | {"targets": [target]}))
        monkeypatch.setattr(KerIsInstruments, "targets", path)
        return found(design_balance("keris", read_seeds(seeds), False))["targets"][0]["checks"]

    return measure


def test_the_steward_meets_its_targets_on_the_tuned_seeds(measure):
    checks = [check for name in ("K4", "K7", "K9", "K11") for check in TARGETS[name]["checks"]]
    assert [each["holds"] for each in measure(checks, STATED["seeds"])] == [True] * 8


def test_a_seed_that_a_variant_of_the_steward_wins_is_not_the_solvers_alone(measure):
    assert play("steward-refuse-all", seed="158").scores()[0] > 12
    assert measure(TARGETS["K8"]["checks"][1:2], "158")[0]["value"] == 0


def test_of_strategies_that_never_win_the_best_is_the_one_that_lasts_longest(measure):
    (best,) = measure([{"measure": "y", "of": {"agent": "fixed-*-1-*-open"}}], "1")
    scores = [play(f"fixed-{n}-1-{8 - n}-open").scores()[0] for n in range(9)]
    assert best["value"] == max(scores) > scores[0]


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"measure": "mean", "fact": "workers", "minus": {"agent": "idle"}}, "`minus` goes only"),
        ({"measure": "share"}, "needs a `fact`"),
        ({"on_unseen": {"at_lest": 1}}, "at_lest"),
        ({"of": {"agent": "mended-*"}}, "no agent of keris fits"),
    ],
)
def test_a_mistake_in_a_targets_file_is_named(measure, mistake, message):
    with pytest.raises(BadInput, match=rf"targets\.yaml: .*{message}"):
        measure([{"measure": "wins", "of": {"agent": "idle"}} | mistake], "0")


@pytest.mark.parametrize("kind", ["share", "mean"])
def test_a_fact_that_no_match_has_is_pointed_out(measure, kind):
    (check,) = measure([{"measure": kind, "fact": "wrokers", "of": {"agent": "idle"}}], "0")
    assert "no match has this fact" in check["what"]


def test_the_suite_finds_what_the_future_is_worth_and_says_what_does_not_apply(monkeypatch):
    monkeypatch.setattr(suite, "_QUICK_PAIRS", 2)
    data = found(experiment("suite", "steward", game="keris"))
    gains = [
        play("seer", FORESIGHT, seed).scores()[0] - play("steward", seed=seed).scores()[0]
        for seed in "0123"
    ]
    assert data["oai"]["value"] == sum(gains) / 4 > 0
    assert "turn-based" in data["tests"]["action_limit"]["not_applicable"]
    inference = data["tests"]["inference"]
    assert inference["tide"]["moments"] > 3 * 8  # the three matches last
    assert inference["harm"]["ratio"]["value"] == pytest.approx(1)  # it only repeats the odds


def test_gifts_and_cracks_are_not_ells_built():
    game = KerIs()
    world = game.start("1", game.numbers_type(dike=99, rise=0, offers=10), ())
    tracker = game.instruments().tracker(world)
    while not world.over:
        game.step(world, {0: Plan(deal="take" if world.offer else None)})
        tracker.note(())
    assert tracker.facts(0)["deals_taken"] > 0
    assert tracker.facts(0)["ells_built"] == 0
