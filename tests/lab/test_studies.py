import csv
import gzip
import json
import random
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import pairwise, permutations
from pathlib import Path

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from peip.chance import Seed
from peip.errors import BadInput
from peip.profiles.loading import load_profile
from peip.records.recording import record
from peip.records.replay import read_replay
from peip.records.result import Quality
from peip.records.verification import verify
from peip.referee.lockstep import play_lockstep
from peip.referee.match import Match
from peip.referee.player import Seat
from peip.referee.seating import rule_numbers
from peip.registry import load_game
from peip_app.cli import app
from peip_games.duel.rules import Move
from peip_lab.baseline import baseline_for
from peip_lab.comparable import reference_key
from peip_lab.own_scale import own_scale
from peip_lab.store import Store
from peip_lab.studies import analysis
from peip_lab.studies.baseline_file import export_baselines, import_baselines
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.exchange import export, merge
from peip_lab.studies.outputs import publish_profile, publish_release, publish_report
from peip_lab.studies.records import AFTER, BEFORE, REACTION, Answers, Reactions, Record, records_of
from peip_lab.studies.report import SYNTHETIC, study_report
from peip_lab.studies.schedule import fixtures
from peip_lab.studies.visit import Visit
from peip_lab.studies.withdrawal import withdraw
from support.duel import GAME
from support.lab import experiment, found
from support.matches import OPEN, Scripted, player

NAME = "Étude"
DESIGN = """
study:
  participants: 6
  consent: Scripts consent to anything.
  rules: {match_ticks: 12}
  scored: {matches: 2, opponent: idle, profile: human-like}
  questions_before:
    - {id: hand, text: "<b>Which hand?</b>", choices: [left, right]}
  questions_after:
    - {id: comments, text: "Anything else?"}
  exclude: {pauses: 2, dropped_frames: 10%}
"""
FLAWLESS = Quality(
    dropped_frames=0,
    observation_rate=30,
    focus_lost=0,
    pauses=0,
    idle_seconds=0,
    late_answers=0,
    sound=True,
    window=(1080, 720),
)


def designed(text=DESIGN, folder=None):
    catalogue = Catalogue(Store(folder))
    catalogue.new(NAME, "duel", 6)
    catalogue.file(NAME).write_text(text, "utf-8")
    return catalogue


def play_step(catalogue, visit, policy=lambda seen: None, score=None, **flaws):
    """Store what the window would, had a script played the visit's next match."""
    step = visit.next_step()
    fixture, (seed, match_id) = visit.fixtures[step], visit.begin(step)
    players, profiles = [player(fixture.block.opponent)], [fixture.block.profile]
    players.insert(fixture.seat, player(Scripted(policy)))
    profiles.insert(fixture.seat, OPEN)
    seats = [Seat(each.identity, profile) for each, profile in zip(players, profiles, strict=True)]
    numbers = rule_numbers(GAME, visit.study.design.rules)
    play_lockstep(match := Match(GAME, Seed(seed, True), seats, numbers), players)
    replay = record(match, "study", synthetic=True)
    result = replace(replay.result, id=match_id, quality=replace(FLAWLESS, **flaws))
    if score is not None:  # a match this short always ends 0 : 0
        result = replace(result, seats=[replace(seat, score=score) for seat in result.seats])
    catalogue.store.keep(replace(replay, result=result))


def enrol(catalogue, pseudonym):
    return Visit.enrol(catalogue, catalogue.runnable(NAME), pseudonym)


def take_part(catalogue, pseudonym, reactions=(250.0, 300.0), comments="", **playing):
    visit = enrol(catalogue, pseudonym)
    visit.note(BEFORE, Answers({"hand": "left"}))
    visit.note(REACTION, Reactions(list(reactions), 0))
    while visit.next_step() is not None:
        play_step(catalogue, visit, **playing)
    visit.note(AFTER, Answers({"comments": comments}))
    return visit


def report_of(catalogue, synthetic=True):
    return study_report(catalogue.store, catalogue.study(NAME), synthetic)


def dump(catalogue):
    with catalogue.store.connection() as connection:
        return list(connection.iterdump())


def holding(folder, text):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if text.encode() in path.read_bytes()]


def rows(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


def command(*arguments):
    done = CliRunner().invoke(app, [*map(str, arguments), "--json"], catch_exceptions=False)
    return json.loads(done.stdout)


@pytest.fixture
def catalogue():
    return designed()


@pytest.fixture
def elsewhere(tmp_path):
    return Catalogue(Store(tmp_path / "elsewhere"))


@pytest.fixture
def scripts_count(monkeypatch):
    """Lifts the bar on scripts, to reach what only people's data can. They stay marked as such."""
    monkeypatch.setattr(Record, "synthetic", False)


class TestDesign:
    @pytest.mark.parametrize("game", ["duel", "keris"])
    def test_a_new_study_can_be_run_as_it_is_and_has_the_standard_key(self, game):
        (catalogue := Catalogue(Store())).new(NAME, game, 20)
        study = catalogue.runnable(NAME)
        assert analysis.key_of(study, study.design.scored[0]) == reference_key(load_game(game))

    @pytest.mark.parametrize(
        ("right", "wrong", "message"),
        [
            ("participants", "participant", r':3: unknown key .* did you mean "participants"'),
            ("participants: 6", "participants: 0", ":3: "),
            ("match_ticks", "match_tick", r':5: .* did you mean "match_ticks"'),
            ("opponent: idle", "opponent: idel", r':6: .* did you mean "idle"'),
            ("matches: 2", "matches: 0", ":6: give from 1 to 40"),
            ("id: comments", "id: hand", r':10: the id "hand" is used twice'),
            ("pauses: 2", "least_matches: 3", ":11: least_matches would leave everyone out"),
        ],
    )
    def test_a_mistake_is_named_with_its_line(self, right, wrong, message):
        with pytest.raises(BadInput, match=message):
            designed(DESIGN.replace(right, wrong)).study(NAME)

    @pytest.mark.parametrize("name", ["../up", "", "étude"])
    def test_a_name_that_is_a_path_or_is_taken_is_refused(self, catalogue, name):
        with pytest.raises(BadInput, match=r"name a study|already"):
            catalogue.new(name, "duel", 6)
        assert catalogue.names() == [NAME]

    @pytest.mark.parametrize(("matches", "people"), [(6, 12), (3, 6)])
    def test_all_play_the_same_seeds_with_order_and_side_balanced(self, matches, people):
        study = designed(DESIGN.replace("matches: 2", f"matches: {matches}")).study(NAME)
        visits = [fixtures(study, slot) for slot in range(people)]
        assert len({frozenset(each.seed(study) for each in visit) for visit in visits}) == 1
        places = Counter((n, each.number) for visit in visits for n, each in enumerate(visit))
        sides = Counter((each.number, each.seat) for visit in visits for each in visit)
        sequels = Counter((a.number, b.number) for visit in visits for a, b in pairwise(visit))
        assert set(places.values()) == set(sequels.values()) == {people // matches}
        assert set(sides.values()) == {people // 2}

    def test_editing_a_frozen_study_offers_a_new_version(self, catalogue):
        frozen = enrol(catalogue, "P01").study
        catalogue.file(NAME).write_text(DESIGN + "# A comment changes nothing.\n", "utf-8")
        assert catalogue.runnable(NAME) == frozen
        catalogue.file(NAME).write_text(DESIGN.replace("matches: 2", "matches: 4"), "utf-8")
        with pytest.raises(BadInput, match="peip study revise"):
            catalogue.runnable(NAME)
        version = catalogue.runnable(catalogue.revise(NAME))
        assert (version.name, version.design.scored[0].matches) == (f"{NAME}-v2", 4)
        assert catalogue.runnable(NAME) == frozen


class TestVisits:
    def test_a_pseudonym_in_another_case_is_the_same_one(self, catalogue):
        first = enrol(catalogue, "Zoë")
        with pytest.raises(BadInput, match="taken"):
            enrol(catalogue, " ZOE\N{COMBINING DIAERESIS}")
        assert Visit.known(catalogue, first.study, "zoë").record == first.record

    def test_what_the_rules_exclude_is_counted_and_kept(self, catalogue):
        visit = enrol(catalogue, "P01")
        visit.begin(0)
        play_step(catalogue, visit, pauses=2, dropped_frames=0.1)
        play_step(catalogue, visit, pauses=3, dropped_frames=0.11)
        data = report_of(catalogue).data
        assert (data["matches"], data["excluded"]) == (1, 2)
        assert data["exclusions"] == {"dropped frames": 1, "interrupted": 1, "pauses": 1}
        assert "more than 10% of frames dropped or pauses above 2" in data["methods"]
        assert len(catalogue.store.results()) == 2

    def test_a_participant_with_too_few_matches_left_does_not_count(self):
        catalogue = designed(DESIGN.replace("pauses: 2", "least_matches: 2"))
        play_step(catalogue, enrol(catalogue, "P01"))
        assert report_of(catalogue).data["exclusions"] == {analysis.TOO_FEW: 1}

    def test_a_scripted_visit_never_enters_a_baseline(self, catalogue, tmp_path):
        study = take_part(catalogue, "P01").study
        data = report_of(catalogue, synthetic=False).data
        assert (data["enrolled"], data["participants"], data["scripted"]) == (0, 0, 1)
        assert baseline_for(catalogue.store, analysis.key_of(study, study.design.scored[0])) is None
        with pytest.raises(BadInput, match="no human scores"):
            export_baselines(catalogue, NAME, tmp_path / "baseline.json")

    def test_one_scripted_stage_makes_the_whole_visit_synthetic(self, catalogue, monkeypatch):
        monkeypatch.delenv("PEIP_SYNTHETIC")
        visit = enrol(catalogue, "P01")
        assert not visit.record.synthetic
        monkeypatch.setenv("PEIP_SYNTHETIC", "1")
        visit.note(BEFORE, Answers({}))
        assert visit.record.synthetic

    def test_a_stored_study_of_this_release_opens_and_goes_on(self, home):
        home.mkdir()
        sample = Path(__file__).parents[1] / "samples" / "store-2.sql"
        with closing(sqlite3.connect(home / "arena.sqlite")) as connection:
            connection.executescript(sample.read_text("utf-8"))
        catalogue = Catalogue(Store())
        study = catalogue.study("sample")
        data = study_report(catalogue.store, study, synthetic=True).data
        assert data["hash"] == "35e8c91ed2d6d533ea4e372c411451bd"
        assert [data[key] for key in ("enrolled", "finished", "withdrawn")] == [2, 1, 1]
        assert (data["matches"], data["exclusions"]) == (1, {"interrupted": 1})
        assert Visit.known(catalogue, study, "P01").next_step() == 0


class TestSeveralMachines:
    @pytest.fixture
    def bundles(self, catalogue, tmp_path):
        """Of three machines, each with two visits."""
        machines = [catalogue]
        for share in (2, 3):
            export(catalogue, NAME, tmp_path / "handed.peip", (share, 3))
            machines.append(Catalogue(Store(tmp_path / f"machine {share}")))
            merge(machines[-1], tmp_path / "handed.peip")
        for n in range(6):
            take_part(machines[n % 3], f"Zoë {n}", score=n * n / 7)
        paths = [tmp_path / f"{n}.peip" for n in range(3)]
        for machine, path in zip(machines, paths, strict=True):
            export(machine, NAME, path)
        return paths

    def test_three_folders_merged_in_any_order_give_one_report(self, catalogue, bundles, tmp_path):
        for path in bundles[1:]:
            assert merge(catalogue, path).clashes == []
        expected = report_of(catalogue)
        assert (expected.data["participants"], expected.data["matches"]) == (6, 12)
        assert [r.participant.slot for r in records_of(catalogue.store, NAME)] == list(range(6))
        for n, order in enumerate(permutations(bundles)):
            gathered = Catalogue(Store(tmp_path / f"order {n}"))
            for path in order:
                merge(gathered, path)
            assert report_of(gathered) == expected

    def test_merging_twice_changes_nothing(self, catalogue, bundles):
        assert merge(catalogue, bundles[1]).participants == 2
        before, again = dump(catalogue), merge(catalogue, bundles[1])
        assert (again.participants, again.matches, dump(catalogue)) == (0, 0, before)

    def test_one_pseudonym_on_two_machines_is_reported_and_both_are_kept(
        self, catalogue, elsewhere, tmp_path
    ):
        export(catalogue, NAME, path := tmp_path / "a.peip", (2, 2))
        merge(elsewhere, path)
        ours, theirs = enrol(catalogue, "P01"), enrol(elsewhere, "p01")
        export(elsewhere, NAME, path)
        assert ["same pseudonym" in each for each in merge(catalogue, path).clashes] == [True] * 2
        with pytest.raises(BadInput, match="give an id"):
            withdraw(catalogue, NAME, "P01")
        withdraw(catalogue, NAME, theirs.record.participant.id[:8])
        assert records_of(catalogue.store, NAME) == [ours.record]

    def test_another_version_of_the_study_is_refused(self, catalogue, tmp_path):
        export(designed(folder=tmp_path / "other"), NAME, path := tmp_path / "a.peip")
        enrol(catalogue, "P01")
        with pytest.raises(BadInput, match="clash of versions"):
            merge(catalogue, path)

    def test_a_damaged_bundle_is_refused_whole(self, catalogue, elsewhere, tmp_path):
        take_part(catalogue, "P01")
        last_seed = take_part(catalogue, "P02").record.finished(1).seed.encode()
        export(catalogue, NAME, path := tmp_path / "a.peip")
        packed, before = path.read_bytes(), dump(elsewhere)
        text, middle = gzip.decompress(packed), len(packed) // 2
        edits = [
            text[:-40],
            text.replace(b"Scripts consent", b"Nobody consents", 1),
            text.replace(NAME.encode(), b"../../escaped"),
            text.replace(b'"step":1', b'"step":9'),
            b"another".join(text.rsplit(last_seed, 1)),  # found only after P01 has been taken in
        ]
        flipped = packed[:-8] + bytes([packed[-8] ^ 1]) + packed[-7:]  # in its checksum
        for damaged in (b"", text, packed[:middle], flipped, *map(gzip.compress, edits)):
            path.write_bytes(damaged)
            with pytest.raises(BadInput, match=r"damaged|not a bundle"):
                merge(elsewhere, path)
            assert dump(elsewhere) == before
        assert not elsewhere.folder.exists()
        assert not list(tmp_path.rglob("escaped*"))


class TestWithdrawal:
    def test_it_leaves_nothing_of_the_participant_in_any_file(self, catalogue, home):
        take_part(catalogue, "stays")
        gone = take_part(catalogue, "Zoë-4711", comments="I live in Kêr-Is").record
        publish_profile(catalogue, NAME, None, synthetic=True)
        traces = ["Zoë-4711", "I live in Kêr-Is", *gone.results]
        assert all(holding(home, trace) for trace in traces)
        withdraw(catalogue, NAME, "zoë-4711")
        assert [holding(home, trace) for trace in traces] == [[]] * 4
        assert not catalogue.outputs(NAME).exists()
        data = report_of(catalogue).data
        assert (data["enrolled"], data["withdrawn"], data["matches"]) == (1, 1, 2)

    def test_it_outlasts_an_older_copy_and_reaches_other_machines(
        self, catalogue, elsewhere, tmp_path
    ):
        take_part(catalogue, "Zoë-4711")
        export(catalogue, NAME, older := tmp_path / "older.peip")
        merge(elsewhere, older)
        withdraw(catalogue, NAME, "Zoë-4711")
        assert merge(catalogue, older).participants == 0
        export(catalogue, NAME, newer := tmp_path / "newer.peip")
        assert merge(elsewhere, newer).erased
        for each in (catalogue, elsewhere):
            assert (holding(each.store.home, "Zoë-4711"), each.store.results()) == ([], [])

    def test_no_copy_that_it_would_miss_is_written_into_the_data_folder(self, catalogue, home):
        take_part(catalogue, "P01")
        with pytest.raises(BadInput, match="put it elsewhere"):
            export(catalogue, NAME, home / "a.peip")
        with pytest.raises(BadInput, match="put it elsewhere"):
            publish_release(catalogue, NAME, home / "release", True, False, print)


@pytest.mark.usefixtures("scripts_count")
class TestBaseline:
    @pytest.fixture
    def file(self, catalogue, tmp_path):
        for score in (1, 2, 3):
            take_part(catalogue, f"Zoë {score}", score=score)
        command("baseline", "export", NAME, path := tmp_path / "baseline.json")
        return path

    def compare(self, store, ticks=12):
        planned = experiment("compare", "idle", seeds="0-1", ticks=ticks, opponent="idle")
        return found(planned, store=store)

    def test_an_imported_one_gives_an_hnis_only_where_its_key_matches(self, file, elsewhere):
        assert "Zoë" not in file.read_text("utf-8")
        import_baselines(elsewhere, file)
        hnis = self.compare(elsewhere.store)["human_like"]["hnis"]
        assert (hnis["value"], hnis["n"]) == (-2, 3)  # it scores 0, and they 2 with a σ of 1
        assert hnis["interval"][0] < -2 < hnis["interval"][1]
        assert self.compare(elsewhere.store, ticks=13)["human_like"]["hnis"]["value"] is None

    def test_the_human_scale_has_agents_play_its_seeds_and_sides(
        self, catalogue, file, elsewhere, monkeypatch
    ):
        study = catalogue.study(NAME)
        short = analysis.key_of(study, study.design.scored[0])
        file.write_text(file.read_text("utf-8").replace(short, reference_key(GAME)), "utf-8")
        monkeypatch.setenv("PEIP_HOME", str(elsewhere.store.home))
        assert command("baseline", "import", file)["baselines"][0]["standard"]
        scale = own_scale(elsewhere.store, GAME)
        dealt = {(each.seed(study), each.seat) for n in range(3) for each in fixtures(study, n)}
        assert sorted(scale.people) == [1, 2, 3]
        assert {(each.seed.text, each.seat) for each in scale.to_play} == dealt

    def test_a_withdrawal_reaches_it_and_the_reports_that_used_it(self, catalogue, file):
        self.compare(catalogue.store)
        withdraw(catalogue, NAME, "Zoë 3")
        study = catalogue.study(NAME)
        left = baseline_for(catalogue.store, analysis.key_of(study, study.design.scored[0]))
        assert sorted(left.scores.values()) == [[1, 1], [2, 2]]
        with catalogue.store.connection() as connection:
            assert connection.execute("SELECT report FROM runs").fetchall() == [(None,)]
        with pytest.raises(BadInput, match="follows from its own data"):
            import_baselines(catalogue, file)

    def test_a_damaged_or_synthetic_one_is_refused(self, file, elsewhere):
        text = file.read_text("utf-8")
        for wrong, message in (
            (text[:-30], "damaged"),
            (text.replace('"synthetic":false', '"synthetic":true'), "no people's scores"),
            (text.replace('"version":1', '"version":2'), "newer release"),
        ):
            file.write_text(wrong, "utf-8")
            with pytest.raises(BadInput, match=message):
                import_baselines(elsewhere, file)


class TestOutputs:
    def test_fit_recovers_the_reaction_and_pace_of_scripted_players(self):
        catalogue, chance = designed(DESIGN.replace("ticks: 12", "ticks: 330")), random.Random(1)

        def every_twenty_ticks(seen):  # 180 a minute
            return None if seen.tick % 20 else Move("ns"[seen.tick // 20 % 2])

        for n in range(3):
            reactions = [240 + chance.expovariate(1 / 60) for _ in range(200)]
            take_part(catalogue, f"P{n}", [*reactions, 40, 9000], policy=every_twenty_ticks)
        _, file = publish_profile(catalogue, NAME, None, synthetic=True)
        limits = load_profile(str(file)).limits
        fitted = limits.reaction_limit, limits.reaction_tail, limits.apm_limit
        assert fitted == pytest.approx((240, 60, 180), rel=0.1)
        assert SYNTHETIC in file.read_text("utf-8")

    def test_a_release_names_no_one_and_its_replays_verify(self, catalogue, tmp_path):
        visit = take_part(catalogue, "Zoë-4711", comments="secret", policy=lambda seen: Move("n"))
        publish_release(catalogue, NAME, folder := tmp_path / "release", True, False, print)
        who = visit.record.participant
        for trace in (who.pseudonym, who.id, who.enrolled_at[:10], "secret", *visit.record.results):
            assert holding(folder, trace) == []
        described = {(row["file"], row["column"]) for row in rows(folder / "codebook.csv")}
        for table in ("participants.csv", "matches.csv", "reactions.csv"):
            assert {(table, column) for column in rows(folder / table)[0]} <= described
        match = rows(folder / "matches.csv")[0]
        assert (match["synthetic"], match["window"]) == ("1", "1080 720")
        assert verify(read_replay(folder / "replays" / f"{match['file']}.json"), GAME).ok
        pairs = gzip.decompress((folder / "pairs" / f"{match['file']}.jsonl.gz").read_bytes())
        _, *steps = map(json.loads, pairs.splitlines())
        assert [step["observation"]["tick"] for step in steps] == [0, 2, 4, 6, 8, 10]
        assert {step["action"]["direction"] for step in steps} == {"n"}

    def test_what_was_typed_stays_text_in_a_spreadsheet_and_a_page(self, catalogue, tmp_path):
        take_part(catalogue, "=1+1", comments='@SUM(A1), "so"')
        page = publish_release(catalogue, NAME, tmp_path / "release", True, True, print)
        (person,) = rows(page.with_name("participants.csv"))
        assert (person["pseudonym"], person["q_comments"]) == ("'=1+1", '\'@SUM(A1), "so"')
        assert "&lt;b&gt;Which hand?" in page.read_text("utf-8")

    def test_every_page_table_and_figure_of_a_synthetic_report_says_so(self, catalogue):
        take_part(catalogue, "P01")
        folder = publish_report(catalogue, NAME, None, synthetic=True)[1].parent
        shown = [
            path.name for path in folder.rglob("*") if path.suffix in (".html", ".csv", ".svg")
        ]
        assert len(shown) == 8
        assert sorted(holding(folder, "SYNTHETIC")) == sorted(shown)


def test_the_commands_take_a_study_from_new_to_withdrawal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(command("study", "new", NAME)["file"]).write_text(DESIGN, "utf-8")
    assert len(command("study", "schedule", NAME)["participants"]) == 6
    handed = command("study", "export", NAME, "--share", "2/2")["file"]
    monkeypatch.setenv("PEIP_HOME", str(tmp_path / "laptop"))
    assert command("study", "merge", handed)["clashes"] == []
    take_part(Catalogue(Store()), "P01")
    (listed,) = command("study", "list")["studies"]
    assert (listed["frozen"], listed["enrolled"], listed["share"]) == (True, 1, "2/2")
    assert command("study", "export", NAME) == {"file": f"{NAME}-from-2.peip", "participants": 1}
    assert command("study", "report", NAME, "--synthetic")["matches"] == 2
    assert command("study", "fit", NAME, "--synthetic")["apm_limit"] == 12
    assert Path(command("study", "release", NAME, "out", "--synthetic")["report"]).is_file()
    assert command("study", "withdraw", NAME, "p01") == {"withdrawn": True}
    assert command("study", "report", NAME, "--synthetic")["matches"] == 0
