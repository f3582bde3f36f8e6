import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from peip import Agent
from peip.chance import Seed
from peip.encoding import encode
from peip.errors import BadInput
from peip.lineup import Lineup, play_headless
from peip.profiles.grants import privilege_types
from peip.profiles.loading import built_in_profiles, load_profile
from peip.profiles.writing import profile_text
from peip.registry import load_game
from peip_games.duel.host import instruments, tracker
from peip_games.duel.rules.geometry import Point
from peip_lab.batch.seeds import read_seeds
from peip_lab.batch.series import Outcome
from peip_lab.experiments import suite
from peip_lab.experiments.balance import design_balance
from peip_lab.experiments.derived_profiles import with_limits
from peip_lab.experiments.experiment_run import ExperimentRun
from peip_lab.experiments.files import read_experiment
from peip_lab.experiments.human_scale import is_superhuman
from peip_lab.experiments.sample import Sample
from peip_lab.experiments.targets import targets_of
from peip_lab.scores.baseline import Baseline, Played
from peip_lab.scores.leaderboard import leaderboard
from peip_lab.stats.hnis import hnis
from peip_lab.storage.store import Store
from support.duel import GAME
from support.lab import InProcess, experiment, found, register
from support.matches import HUMAN_LIKE, OPEN, ORACLE, limited, peip, seat

ROOT = Path(__file__).parents[2]
TEMPLATE = (ROOT / "docs" / "examples" / "oracle-ablation.yaml").read_text()


@pytest.fixture
def written(tmp_path):
    def written(text):
        (path := tmp_path / "e.yaml").write_text(text)
        return path

    return written


@pytest.mark.parametrize("path", sorted(ROOT.glob("docs/examples/*.yaml")), ids=lambda p: p.name)
def test_each_example_is_a_whole_experiment(path):
    assert len(read_experiment(path).agents) >= 1


def test_the_template_comes_back_with_every_blank_filled(written):
    text = TEMPLATE.replace("0-19", "0-2") + "  rules: {match_ticks: 300}\n"
    filled = json.loads(peip("lab", "run", written(text), "--json").stdout)["oracle_ablation"]
    assert len(filled["metrics"]) == 6
    for metric in filled["metrics"].values():
        assert metric["value"] is not None
        assert metric["interval"] or metric["note"].startswith("too few to say")
    assert [type(word) for word in filled["conclusion"].values()] == [str, str]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("tactician", "tactcian", ':2: unknown agent "tactcian"; did you mean "tactician"'),
        ("game: duel", "game: dual", ":3: unknown game"),
        ("0-19", "19-0", ":4: .* runs upward"),
        ("open-cognition", "open", ":5: unknown profile"),
        ("fair_profile", "fair_profil", ':5: .* did you mean "fair_profile"'),
        ("adaptation:", "adaptation: 3", ":12: adaptation is measured"),
        ("oracle_ablation", "ablation", ":1: unknown kind"),
        ("  base_agent: tactician\n", "", ':1: "base_agent" is missing'),
        ("game: duel", "rules: {health: 0}", ":3: bad rule number"),
        ("game: duel", "version: 2", ":3: .* upgrade"),
    ],
)
def test_a_file_is_checked_whole_before_the_first_match(written, old, new, message):
    with pytest.raises(BadInput, match=message):
        read_experiment(written(TEMPLATE.replace(old, new, 1)))


@pytest.mark.parametrize("name", built_in_profiles())
def test_a_profile_that_is_written_out_loads_as_it_was(written, name):
    assert load_profile(str(written(profile_text(load_profile(name))))) == load_profile(name)


def test_a_report_holds_all_that_is_needed_to_run_it_again(tmp_path):
    planned = experiment("module_ablation", "scout", "greedy", profiles=[limited(apm_limit=90)])
    run = ExperimentRun.begin(Store(), planned)
    run.write(run.play(InProcess()), out := tmp_path / "out")
    again = found(read_experiment(out / "experiment.yaml"), store=Store(tmp_path / "elsewhere"))
    assert (
        again["module_ablation"] == json.loads((out / "report.json").read_text())["module_ablation"]
    )
    rows = list(csv.DictReader((out / "matches.csv").read_text().splitlines()))
    own = [float(row["score"]) for row in rows if row["agent"] == "scout"]
    assert sum(own) / len(own) == again["module_ablation"]["y"]["value"]


@pytest.mark.parametrize("text", ["0 to 9", "0 1 2", "1; 2", "3, 0~9"])
def test_numbers_that_are_joined_in_another_way_are_not_taken_for_one_seed(text):
    with pytest.raises(BadInput, match="write a range as 0-59"):
        read_seeds(text)
    assert read_seeds("0 - 2, top 3").each == ["0", "1", "2", "top 3"]


def test_a_report_is_never_written_over_other_files(tmp_path, written):
    done = peip("lab", "run", written(TEMPLATE), "--out", tmp_path)
    assert (done.returncode, "holds other files" in done.stderr, Store().results()) == (2, True, [])


class Quits(Agent):
    def act(self, seen):
        raise RuntimeError


def test_names_stay_text_and_forfeits_are_counted_and_shown(monkeypatch, tmp_path):
    names = ["<script>alert(1)</script>", "=1+1", "$x^$"]
    register(monkeypatch, **dict.fromkeys(names, Quits))
    run = ExperimentRun.begin(Store(), experiment("module_ablation", "idle", *names, seeds="0-1"))
    report = run.play(InProcess())
    page = run.write(report, out := tmp_path / "out").read_text()
    assert ("<script" not in page, "&lt;script&gt;" in page) == (True, True)
    assert "12 matches of 16 ended in a forfeit" in page
    assert "12 matches of 16 ended in a forfeit" in (out / "figures" / "worths.svg").read_text()
    assert report.data["module_ablation"]["variants"]["=1+1"]["wins"].value == 0
    cells = [
        c for p in out.rglob("*.csv") for row in csv.reader(p.read_text().splitlines()) for c in row
    ]
    assert ("'=1+1" in cells, [cell for cell in cells if cell.startswith("=")]) == (True, [])
    assert set(names) <= set(ElementTree.parse(out / "figures" / "worths.svg").getroot().itertext())


@pytest.fixture
def short_suite(monkeypatch):
    monkeypatch.setattr(suite, "_QUICK_PAIRS", 2)
    return lambda agent: found(experiment("suite", agent, seeds="0-1", ticks=180))


def test_the_suite_has_five_tests_and_says_what_it_cannot_know(short_suite):
    data = short_suite("scout")
    assert len(data["tests"]) == 5
    assert data["tests"]["integrity"]["clean"] is True
    assert data["tests"]["inference"]["position"]["error"]["note"] == "not reported"
    assert sorted(each["type"] for each in data["tests"]["oracle_ablation"].values()) == [
        1,
        2,
        3,
        4,
        5,
    ]
    assert data["tests"]["oracle_ablation"]["handicap"]["oai"]["value"] == 5
    assert "no human baseline" in data["hnis"]["note"]
    assert "superhuman" not in json.dumps(data).lower()


@pytest.mark.parametrize(
    ("people", "level", "claimed"), [(5, -30, True), (4, -30, False), (5, 0, False)]
)
def test_superhuman_is_said_only_when_it_is_so(monkeypatch, people, level, claimed):
    scores = [[Played(s, n % 2, level + n - 2) for s in "abc"] for n in range(people)]
    baseline = Baseline(name="b", study="", game="duel", key="", participants=scores)
    monkeypatch.setattr("peip_lab.experiments.human_scale.baseline_for", lambda *_: baseline)
    data = found(experiment("compare", "idle", seeds="0", ticks=60))
    assert data["human_like"]["hnis"]["n"] == people
    assert ("superhuman" in json.dumps(data)) == claimed
    assert {"a", "b", "c"} < {result.seed for result in Store().results()}


@pytest.mark.parametrize(
    ("flaw", "profile", "claimed"),
    [
        ({}, OPEN, True),
        ({"late": 0.02}, OPEN, False),
        ({"opponent_forfeit": "it crashed"}, OPEN, False),
        ({}, ORACLE, False),
    ],
)
def test_superhuman_takes_a_fair_agent_that_kept_up_in_whole_matches(flaw, profile, claimed):
    scale = hnis({str(n): [n] for n in range(5)}, [100, 101])
    own = Sample({"a": [Outcome(score=100, won=True, state_hash="", **flaw)]})
    assert is_superhuman(scale, own, profile) == claimed


def test_a_report_does_not_give_away_a_studys_seeds(monkeypatch, tmp_path):
    scores = [[Played("secret", 0, score)] for score in range(3)]
    baseline = Baseline(name="b", study="", game="duel", key="", participants=scores)
    monkeypatch.setattr("peip_lab.experiments.human_scale.baseline_for", lambda *_: baseline)
    run = ExperimentRun.begin(Store(), experiment("compare", "idle", seeds="0", ticks=60))
    run.write(run.play(InProcess()), folder := tmp_path / "report")
    assert b"study-1" in (folder / "matches.csv").read_bytes()
    assert not any(b"secret" in file.read_bytes() for file in folder.rglob("*.*"))


def test_boards_keep_modes_privileges_and_perturbations_apart(short_suite):
    short_suite("greedy")
    for profile in (OPEN, ORACLE, HUMAN_LIKE):
        found(experiment("module_ablation", "idle", "random", profiles=[profile], ticks=180))
    boards = json.loads(encode(leaderboard(Store(), every=True).data))["boards"]
    assert len({(board["key"], board["mode"]) for board in boards}) == len(boards)
    for board in boards:
        for entry in board["rows"]:
            name = entry["profile"]["id"]
            if name in built_in_profiles():
                profile = load_profile(name)
                assert [profile.mode, privilege_types(profile)] == [
                    board["mode"],
                    board["privilege_types"],
                ]
    assert {"sight=2", "dropped=0.5"} < {each for board in boards for each in board["perturbed"]}
    assert leaderboard(Store()).sections == []  # none was played under the standard rules


def test_a_condition_derived_for_a_test_is_listed_only_on_request():
    store, derived = Store(), with_limits(OPEN, planning_limit=5)
    for profile in (OPEN, own := replace(OPEN, id="mine[1]"), derived):
        store.keep(play_headless(Lineup.of(load_game("keris"), ["idle"], [profile]), Seed.of("0")))

    def listed(every):
        boards = leaderboard(store, every=every).data["boards"]
        return {row["profile"].id for board in boards for row in board["rows"]}

    assert (listed(False), listed(True)) == ({OPEN.id, own.id}, {OPEN.id, own.id, derived.id})


def test_a_board_gives_the_figure_that_the_report_does():
    y = found(experiment("module_ablation", "greedy", "idle", ticks=1500))["module_ablation"]["y"]
    boards = leaderboard(Store(), every=True).data["boards"]
    (entry,) = [row for board in boards for row in board["rows"] if row["player"] == "greedy"]
    assert (entry["y"].value, entry["matches"]) == (y["value"], 8)
    assert entry["y"].interval == pytest.approx(y["interval"])


def test_balance_reports_a_target_that_holds_and_one_that_does_not(monkeypatch, written):
    text = """
    version: 1
    seeds: 0-3
    quick_seeds: "0"
    profile: human-like
    targets:
      - {id: A, since: 1, says: a, checks: [{measure: wins, of: {agent: greedy, opponent: idle}, at_least: 0.7}]}
      - {id: B, since: 1, says: b, checks: [{measure: y, of: {agent: idle}, minus: {agent: idle}, surely_above: 0}]}
      - {id: C, since: 2, says: from a later version, checks: []}
    """  # noqa: E501
    monkeypatch.setattr(instruments.DuelInstruments, "targets", written(text))
    data = found(design_balance("duel", None, False, {"match_ticks": "1800"}))
    assert [(t["id"], t["value"], t["holds"]) for t in data["targets"]] == [
        ("A", 1, True),
        ("B", 0, False),
    ]


def test_the_duels_targets_all_run():
    planned = design_balance("duel", read_seeds("0"), True, {"match_ticks": "30"})
    ids = [target["id"] for target in found(planned)["targets"]]
    assert (
        ids == [target.id for target in targets_of(GAME).targets] == [f"D{n}" for n in range(1, 9)]
    )


def test_an_unfair_or_broken_map_is_told_from_a_fair_one():
    terrain = seat(["idle", "idle"])[0].world.terrain
    moved = replace(
        terrain, gates=(Point(terrain.gates[0].x + 24, terrain.gates[0].y), terrain.gates[1])
    )
    cut = replace(
        terrain,
        tiles=(*terrain.tiles[:8], "#" * 40, *terrain.tiles[9:15], "#" * 40, *terrain.tiles[16:]),
    )
    assert [tracker.map_is_fair(each) for each in (terrain, moved, cut)] == [True, False, False]
