import sqlite3
from contextlib import closing
from pathlib import Path

from peip_lab.scores.baseline import baseline_for
from peip_lab.storage.store import Store
from peip_lab.studies import analysis
from peip_lab.studies.baseline_file import import_baselines
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.exchange import export, merge
from peip_lab.studies.records import records_of
from peip_lab.studies.report import study_report
from peip_lab.studies.visit import Visit
from support.studies import NAME, report_of

SAMPLES = Path(__file__).parents[2] / "samples"
FIRST = SAMPLES / "study-1"  # a study of version 1, whose sides alternate by seed


def opened(home, sample):
    home.mkdir()
    with closing(sqlite3.connect(home / "arena.sqlite")) as connection:
        connection.executescript(sample.read_text("utf-8"))
    return Catalogue(Store())


def assert_as_it_was(catalogue):
    study = catalogue.runnable(NAME)
    judged = analysis.judge(study, records_of(catalogue.store, NAME))
    assert study.hash == "fbfed2076547e29d3fa8ee11b29f4428"
    assert [(each.fixture.seat, each.score) for each in judged] == [
        (0, 1),
        (1, -2),
        (0, 3),
        (1, -4),
    ]
    data = report_of(catalogue).data
    assert [data[key] for key in ("human_mean", "matches", "withdrawn")] == [-0.5, 4, 1]


def test_a_store_keeps_its_seats_and_scores(home):
    assert_as_it_was(opened(home, FIRST / "store.sql"))


def test_a_bundle_keeps_its_seats_and_scores_and_can_be_handed_on(elsewhere, tmp_path):
    merge(catalogue := Catalogue(Store()), FIRST / "bundle.peip")
    export(catalogue, NAME, tmp_path / "again.peip")
    merge(elsewhere, tmp_path / "again.peip")
    assert_as_it_was(catalogue)
    assert_as_it_was(elsewhere)


def test_a_baseline_file_keeps_its_scores(elsewhere, tmp_path):
    text = (FIRST / "baseline.json").read_text("utf-8")
    (file := tmp_path / "a.json").write_text(text.replace('"synthetic":true,', ""), "utf-8")
    (imported,) = import_baselines(elsewhere, file)
    scores = baseline_for(elsewhere.store, imported.key).scores
    assert sorted(map(sorted, scores.values())) == [[-4, 3], [-2, 1]]


def test_an_interrupted_visit_goes_on(home):
    catalogue = opened(home, SAMPLES / "store-2.sql")
    study = catalogue.study("sample")
    data = study_report(catalogue.store, study, synthetic=True).data
    assert data["hash"] == "35e8c91ed2d6d533ea4e372c411451bd"
    assert [data[key] for key in ("enrolled", "finished", "withdrawn")] == [2, 1, 1]
    assert (data["matches"], data["exclusions"]) == (1, {"interrupted": 1})
    assert Visit.known(catalogue, study, "P01").next_step() == 0
