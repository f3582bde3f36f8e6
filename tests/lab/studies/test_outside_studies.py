"""Studies of other people's games. What someone else sends never runs the code that it names."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

import peip
from peip.errors import BadInput
from peip.lineup import play_and_close
from peip.outside.findings import Findings
from peip.outside.game import OutsideGame
from peip.records.recording import record
from peip.referee.match import Match
from peip_app.cli import app
from peip_lab.live.plan import Plan
from peip_lab.storage.store import Store
from peip_lab.studies import steps
from peip_lab.studies.baseline_file import export_baselines
from peip_lab.studies.bundle import read_bundle, write_bundle
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design_file.game_key import game_in, with_game
from peip_lab.studies.exchange import export, import_file, merge
from peip_lab.studies.outputs import publish_release
from peip_lab.studies.visit_flow import VisitFlow
from support.coin import FAIR, LEAKY, coin, forbid_starting_games
from support.lab import experiment, found
from support.matches import Scripted, player
from support.studies import NAME, command, designed, holding, report_of, rows, run

pytest.importorskip("gymnasium")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("Private")


def text_for(game):
    rest = "  participants: 2\n  consent: x\n  scored: {matches: 2}\n"
    return f"study:\n  game: {json.dumps(str(game))}\n{rest}"


def visited(game, *pseudonyms):
    catalogue = designed(text_for(game))
    for pseudonym in pseudonyms:
        visit(catalogue, pseudonym)
    return catalogue


def visit(catalogue, pseudonym):
    """A script sits in the person's seat, and takes the first action that it is offered."""
    flow, answer = VisitFlow(catalogue, catalogue.runnable(NAME)).run(), None
    while not isinstance(step := flow.send(answer), steps.Farewell):
        answer = {steps.AskConsent: set(), steps.AskPseudonym: pseudonym}.get(type(step), True)
        if isinstance(step, Plan):
            script = player(Scripted(lambda seen: (seen.legal_actions or [0])[0]))
            script.identity = step.seats[step.seat].player
            players = step.lineup.hire() | {step.seat: script}
            match = Match(step.game, step.seed, step.lineup.seats(players), step.numbers)
            play_and_close(match, players)
            replay = record(match, "study", synthetic=True)
            catalogue.store.keep(replace(replay, result=replace(replay.result, id=step.match_id)))


def release(catalogue, folder):
    publish_release(catalogue, NAME, folder, True, False, lambda *_: None)
    return rows(folder / "matches.csv")


def test_a_new_study_names_its_game_file_and_warns_of_a_leak(folder, monkeypatch):
    monkeypatch.chdir(coin(folder, LEAKY).parent)
    told = run("study", "new", "s", "--game", "Coin.yaml")
    assert "no agent can be called superhuman" in told.stderr
    monkeypatch.chdir(folder.parent)
    design = Catalogue(Store()).study("s").design
    assert design.game.startswith("gym:Coin.py:Coin with {")
    assert not design.sound_check


def test_a_release_tells_of_a_leak_that_was_found_after_the_visits(folder, tmp_path, monkeypatch):
    unaware = property(lambda game: Findings(True, "clean", 1), lambda game, found: None)
    monkeypatch.setattr(OutsideGame, "findings", unaware)
    catalogue = visited(file := coin(folder, LEAKY), "P01")
    assert {row["verdict"] for row in release(catalogue, tmp_path / "before")} == {"clean"}
    peip.run_audit(str(file), pairs=5)
    assert {row["verdict"] for row in release(catalogue, tmp_path / "after")} == {"leak"}
    assert "verdict is leak" in (tmp_path / "after" / "report.html").read_text("utf-8")


def test_a_frozen_study_keeps_its_settings_when_the_game_file_changes(folder):
    catalogue = visited(coin(folder), "P01")
    coin(folder, f"{FAIR}arguments: {{prize: 10}}")
    catalogue.file(NAME).write_text(text_for(folder / "Coin.yaml") + "# a note\n", "utf-8")
    visit(catalogue, "P02")
    assert [result.source.arguments for result in Store().results()] == [{}] * 4
    assert "prize" in catalogue.study(catalogue.revise(NAME)).design.game


def test_someone_elses_study_runs_its_code_only_once_the_user_names_it(
    tmp_path, elsewhere, monkeypatch
):
    catalogue = visited(file := coin(tmp_path / "Private", LEAKY), "P01")
    export(catalogue, NAME, bundle := tmp_path / "data.peip")
    assert b"Private" not in gzip.decompress(bundle.read_bytes())
    (marker := file.with_name("imported")).unlink()
    # The worst case: the name is a whole path, and the code is there.
    sent, planted = read_bundle(bundle), f"gym:{file.with_suffix('.py')}:Coin"
    game = sent.study.design.game.replace("gym:Coin.py:Coin", planted)
    study = replace(sent.study, design=replace(sent.study.design, game=game))
    source = text_for(game)
    write_bundle(replace(sent, study=study, hash=study.hash, source=source), bundle)

    monkeypatch.setenv("PEIP_HOME", str(elsewhere.store.home))
    assert "--game" in " ".join(merge(elsewhere, bundle).notes)
    elsewhere.file(NAME).write_text(f"{text_for(game)}# a note\n", "utf-8")
    report = command("study", "report", NAME, "--synthetic")
    assert (report["matches"], report["verdict"]) == (2, "leak")
    for arguments in (["study", "schedule", NAME], ["study", "participants", NAME], ["results"]):
        assert command(*arguments)
    assert CliRunner().invoke(app, ["results"]).exit_code == 0
    elsewhere.restore(NAME)
    for refused in (
        lambda: elsewhere.runnable(NAME),
        lambda: elsewhere.revise(NAME),
        lambda: release(elsewhere, tmp_path / "release"),
        lambda: import_file(elsewhere, Path(shutil.copy(elsewhere.file(NAME), tmp_path)), "copy"),
    ):
        with pytest.raises(BadInput, match="--game"):
            refused()
    assert not marker.exists()

    own = coin(tmp_path / "Mine", LEAKY).with_suffix(".py")
    command(
        "study", "release", NAME, tmp_path / "release", "--synthetic", "--game", f"gym:{own}:Coin"
    )
    visit(elsewhere, "P02")
    assert (marker.exists(), own.with_name("imported").exists()) == (False, True)
    assert "Leak:" in (tmp_path / "release" / "report.html").read_text("utf-8")
    assert holding(tmp_path / "release", "Mine") == []
    own.write_text(own.read_text("utf-8") + "# changed\n", "utf-8")
    with pytest.raises(BadInput, match="not those that the study was frozen with"):
        elsewhere.runnable(NAME)


def test_a_share_keeps_the_game_that_this_machines_own_draft_named(folder, tmp_path):
    text = text_for(coin(folder))
    export(designed(text), NAME, share := tmp_path / "share.peip", (2, 2))
    merge(second := designed(text, tmp_path / "second"), share)
    visit(second, "P01")
    assert second.store.count() == 2


@pytest.mark.parametrize(
    ("in_design", "in_file"),
    [("gym:x.py:f", "duel"), ("x.yaml@1", "duel"), ("duel", "gym:x.py:f"), ("duel", "x.yaml")],
)
def test_a_bundle_cannot_slip_a_game_into_a_study_of_ours(
    catalogue, elsewhere, tmp_path, monkeypatch, in_design, in_file
):
    export(catalogue, NAME, path := tmp_path / "data.peip")
    sent = read_bundle(path)
    study = replace(sent.study, design=replace(sent.study.design, game=in_design))
    write_bundle(replace(sent, study=study, hash=study.hash, source=text_for(in_file)), path)
    forbid_starting_games(monkeypatch)
    with pytest.raises(BadInput, match="damaged"):
        merge(elsewhere, path)


@pytest.mark.usefixtures("scripts_count")
def test_a_baseline_carries_its_verdict_and_is_imported_without_its_game(
    folder, tmp_path, monkeypatch
):
    export_baselines(visited(coin(folder), "P01", "P02"), NAME, file := tmp_path / "b.json")
    assert folder.name not in file.read_text("utf-8")
    monkeypatch.setenv("PEIP_HOME", str(tmp_path / "elsewhere"))
    with monkeypatch.context() as patch:
        forbid_starting_games(patch)
        assert command("baseline", "import", file)["baselines"][0]["verdict"] == "identical"
    for settings, used in ((FAIR, True), (LEAKY, False)):
        data = found(experiment("compare", "idle", game=str(coin(folder, settings)), seeds="0"))
        assert bool(data["open_cognition"]["baseline"]) == used


def test_matches_of_a_game_that_does_not_repeat_are_kept_and_marked(
    folder, tmp_path, elsewhere, monkeypatch
):
    catalogue = visited(coin(folder, FAIR.replace("yes", "no")), "P01")
    export(catalogue, NAME, bundle := tmp_path / "data.peip")
    forbid_starting_games(monkeypatch)
    assert "watched but not verified" in merge(elsewhere, bundle).notes[-1]
    assert "not verified" in report_of(elsewhere).data["methods"]
    matches = release(elsewhere, tmp_path / "release")
    assert [(row["counts"], row["verifiable"]) for row in matches] == [("1", "0")] * 2
    replay = peip.load_replay(tmp_path / "release" / "replays" / f"{matches[0]['file']}.json")
    assert not replay.verify().verifiable


def test_a_release_pairs_each_turn_with_its_action_where_turns_are_not_ticks(tmp_path):
    pytest.importorskip("pyspiel")
    matches = release(visited("openspiel:kuhn_poker", "P01"), tmp_path / "release")
    assert {(row["seat"], row["verdict"]) for row in matches} == {("0", "clean"), ("1", "clean")}
    for row in matches:
        lines = gzip.decompress((tmp_path / f"release/pairs/{row['file']}.jsonl.gz").read_bytes())
        assert {json.loads(line)["action"] for line in lines.splitlines()[1:]} == {0}


@pytest.mark.parametrize(
    "source",
    [
        "study:\n  title: a.yaml\n  Game: a.yaml # why\n  consent: x\n",
        "study: {title: a.yaml, game: 'a.yaml', consent: x}",
        "study:\n  title: a.yaml\n  game: >\n    a.yaml\n  consent: x\n",
        "study:\n  title: a.yaml\n  game:\n  consent: x\n",
    ],
)
def test_only_the_game_is_changed_however_it_was_written(source):
    changed = with_game(source, Path("s.yaml"), game := 'gym:É-v0 with {"hold":false}')
    assert (game_in(changed, Path("s.yaml")), changed.count("a.yaml")) == (game, 1)
