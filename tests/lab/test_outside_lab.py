"""The lab on other people's games: its runs, its cache, its boards and its claims."""

import csv
import io
import json

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

import peip
import peip_lab
from peip.errors import BadInput
from peip.outside.findings import Findings
from peip.registry import load_game
from peip_app.cli import app
from peip_lab.batch.fingerprint import of_the_arena
from peip_lab.experiments.experiment_run import ExperimentRun
from peip_lab.experiments.files import read_experiment
from peip_lab.outside.naming import is_short_for
from peip_lab.outside.origins import Origin, merged, verdict_of
from peip_lab.scores.baseline import Baseline, Played
from peip_lab.storage.store import Store
from support.coin import FAIR, LEAKY, coin, forbid_starting_games
from support.lab import InProcess, experiment, found
from support.outside_games import named, small
from support.studies import command

pytest.importorskip("gymnasium")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """One for all, so that the game's process is started once."""
    return tmp_path_factory.mktemp("Games")


def compare(file, seeds="0-2"):
    return experiment("compare", "idle", game=str(file), seeds=seeds)


def origin(verdict, version="1", **more):
    usual = {"arguments": {}, "pairs": 0, "person_sees_more": False, "repeats": True}
    return Origin(library="gymnasium", library_version=version, verdict=verdict, **usual | more)


def test_an_experiment_finds_its_game_beside_it_and_says_what_cannot_apply(folder):
    coin(folder)
    (file := folder / "suite.yaml").write_text(
        "suite: {game: Coin.yaml, agent: idle, seeds: 0-2, quick: yes}"
    )
    data = found(read_experiment(file))
    assert (data["iis"]["value"], data["verdict"]) == (4, "identical")
    assert data["origins"][0]["library"] == "gymnasium"
    assert "no winner" in data["wins"]["note"]
    assert "turn-based" in data["tests"]["action_limit"]["not_applicable"]
    assert "no hidden quantity" in data["tests"]["inference"]["not_applicable"]
    assert folder.name not in json.dumps(data)


def test_a_suites_audit_comes_first_so_that_its_matches_carry_a_leak(folder):
    load_game(str(file := coin(folder, LEAKY))).findings = Findings(True, "clean", 1)
    data = found(experiment("suite", "idle", game=str(file), seeds="0"))
    assert (data["verdict"], data["tests"]["integrity"]["clean"]) == ("leak", False)
    assert {result.verdict for result in Store().results()} == {"leak"}
    assert data["tests"]["integrity"]["audit"]["leaks"][0]["histories"] == []


def test_a_leak_that_this_machine_knows_of_outweighs_a_later_short_audit(folder, monkeypatch):
    game = load_game(str(file := coin(folder, LEAKY)))
    monkeypatch.setitem(vars(game), "findings", Findings(True, "clean", 1))
    found(compare(file))
    assert command("leaderboard")["boards"][0]["verdict"] == "clean"
    assert peip.run_audit(game, pairs=5).verdict == "leak"
    game.findings = Findings(True, "clean", 1)
    assert command("leaderboard")["boards"][0]["verdict"] == "leak"
    assert found(compare(file))["verdict"] == "leak"


def test_a_report_says_how_many_actions_could_not_be_played(folder):
    (folder / "wild.py").write_text("def act(seen):\n    return 7\n")
    timed = coin(folder, f"{FAIR}tick_rate: 10")
    run = experiment("compare", f"{folder / 'wild.py'}:act", game=str(timed), seeds="0")
    report = ExperimentRun.begin(Store(), run).play(InProcess())
    assert "actions could not be played" in report.banner
    assert "from 0 to 1, not 7" in repr(report.sections[0])
    assert "It ran at 10 steps a second, and an action was held" in repr(report.sections[-1])


def test_compare_gives_the_share_kept_of_the_lead_over_random(folder):
    (folder / "right.py").write_text("def act(seen):\n    return 2\n")
    game = named(small("Corridor"), do_nothing=1, person=["observation", "score", "legal_actions"])
    data = found(experiment("compare", f"{folder / 'right.py'}:act", game=game, seeds="0-2"))
    slow, quick = (data[mode]["y"]["value"] for mode in ("human_like", "open_cognition"))
    floor = data["random"]["value"]
    assert floor < slow < quick
    assert data["share_kept"]["value"] == pytest.approx((slow - floor) / (quick - floor))


def test_workers_play_the_same_settings_and_take_the_verdict_that_was_found(folder):
    file = coin(folder, f"{FAIR}arguments: {{prize: 10}}")
    load_game(str(file)).findings = Findings(True, "clean", 77)
    data = peip_lab.run_experiment(compare(file), jobs=1).data
    assert data["open_cognition"]["y"]["value"] == 40
    assert {(row["pairs"], row["arguments"]) for row in peip_lab.results()} == {
        (77, '{"prize":10}')
    }


def test_the_cache_knows_the_librarys_version(folder, monkeypatch):
    game = load_game(name := str(coin(folder)))
    before = of_the_arena(name)
    monkeypatch.setattr(game, "definition", replace(game.definition, library_version="0.1"))
    assert of_the_arena(name) != before


def test_a_game_that_fails_names_the_match_and_loses_no_finished_one(folder):
    file = coin(folder, f"{FAIR}arguments: {{fails_on: 102}}")
    with pytest.raises(
        BadInput, match=r'rolled away.*on seed "102"\)\. 6 finished matches are kept'
    ):
        found(compare(file, "100-110"))
    assert sorted(result.seed for result in Store().results()) == ["100", "100", "101", "101"]


def test_results_and_boards_keep_settings_and_versions_apart_and_start_no_game(folder, monkeypatch):
    found(compare(coin(folder)))
    found(compare(coin(folder, LEAKY)))
    result = (replay := Store().replay(Store().results()[0].id)).result
    older = replace(result.source, library_version="0.1", person_sees_more=True)
    Store().keep(replace(replay, result=replace(result, id="0" * 32, source=older, verdict="leak")))
    forbid_starting_games(monkeypatch)

    boards = command("leaderboard", folder / "Coin.yaml")["boards"]
    verdicts = sorted([row["verdict"] for row in board["rows"]] for board in boards)
    assert sorted(map(sorted, verdicts)) == [
        ["identical"],
        ["identical", "leak"],
        ["leak"],
        ["leak"],
    ]
    shown = " ".join(CliRunner().invoke(app, ["leaderboard"]).stdout.split())
    assert "These results mix gymnasium 0.1 and" in shown
    assert "A person is shown more" in shown
    assert "verdict leak; gymnasium 0.1" in CliRunner().invoke(app, ["results"]).stdout
    table = csv.DictReader(io.StringIO(CliRunner().invoke(app, ["results", "--csv"]).stdout))
    assert {row["verdict"] for row in table} == {"identical", "leak"}


@pytest.mark.parametrize(
    ("settings", "theirs", "why_not"),
    [
        (FAIR, "identical", None),
        (FAIR, "leak", "leak"),
        (FAIR, "not-audited", "not-audited"),
        (LEAKY, "clean", "leak"),
    ],
)
def test_superhuman_takes_a_fair_verdict_of_all(folder, monkeypatch, settings, theirs, why_not):
    scores = [[Played(seed, 0, n - 50) for seed in "012"] for n in range(5)]
    origins = [origin(theirs, person_sees_more=True)]
    baseline = Baseline(name="b", study="", game="", key="", participants=scores, origins=origins)
    monkeypatch.setattr("peip_lab.experiments.human_scale.baseline_for", lambda *_: baseline)

    report = ExperimentRun.begin(Store(), compare(coin(folder, settings))).play(InProcess())
    text = " ".join(report.sections[0].text)
    assert ("superhuman" in repr(report)) == (why_not is None)
    assert (f"verdict is {why_not}" in text) == (why_not is not None)
    assert "A person is shown more" in text


def test_a_leak_stands_and_a_later_audit_settles_only_its_own_version():
    assert verdict_of(merged([origin("clean", pairs=600), origin("leak", pairs=1)])) == "leak"
    assert verdict_of(merged([origin("not-audited"), origin("clean", pairs=1)])) == "clean"
    assert verdict_of(merged([origin("not-audited", "2"), origin("clean")])) == "not-audited"


def test_a_board_is_found_by_the_name_that_was_typed():
    assert is_short_for("gym:CartPole", "gym:CartPole-v1")
    assert is_short_for("pettingzoo:tictactoe_v3", "pettingzoo:pettingzoo.classic.tictactoe_v3")
    assert not is_short_for("gym:CartPole-v0", "gym:CartPole-v1")
    assert not is_short_for("duel", "duel-v2")
