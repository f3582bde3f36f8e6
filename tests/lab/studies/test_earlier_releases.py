import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from peip_lab.scores.baseline import baseline_for
from peip_lab.storage.store import Store
from peip_lab.studies import analysis
from peip_lab.studies.baseline_file import import_baselines
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design_file.reading import read_design
from peip_lab.studies.exchange import export, merge
from peip_lab.studies.records import records_of
from peip_lab.studies.report import study_report
from peip_lab.studies.visit import Visit
from support.studies import NAME, report_of

SAMPLES = Path(__file__).parents[2] / "samples"
FIRST = SAMPLES / "study-1"  # a study of version 1, whose sides alternate by seed
SECOND = SAMPLES / "study-2"  # of version 2, with a visit that was never finished
# As the release that wrote each gave them: the hash, each seat and score, and the report's figures.
AS_IT_WAS = {
    FIRST: (
        "fbfed2076547e29d3fa8ee11b29f4428",
        [(0, 1), (1, -2), (0, 3), (1, -4)],
        {"human_mean": -0.5, "matches": 4, "withdrawn": 1},
    ),
    SECOND: (
        "c4a35a686b4ca7b6cd022d17b0b71bc5",
        [(0, 1), (1, -2), (1, 3), (0, 6), (1, 5)],
        {"human_mean": 3, "human_sd": 3.0413812651491097, "matches": 5, "withdrawn": 1}
        | {"participants": 3, "finished": 2, "excluded": 1, "reliability": 0.6756756756756757},
    ),
}
each_sample = pytest.mark.parametrize("sample", AS_IT_WAS, ids=lambda path: path.name)


def opened(home, sample):
    home.mkdir()
    with closing(sqlite3.connect(home / "arena.sqlite")) as connection:
        connection.executescript(sample.read_text("utf-8"))
    return Catalogue(Store())


def assert_as_it_was(catalogue, sample):
    study, (frozen_as, played, figures) = catalogue.runnable(NAME), AS_IT_WAS[sample]
    judged = analysis.judge(study, records_of(catalogue.store, NAME))
    assert study.hash == frozen_as
    assert [(each.fixture.seat, each.score) for each in judged if each.result] == played
    data = report_of(catalogue).data
    assert {key: data[key] for key in figures} == pytest.approx(figures)


@each_sample
def test_a_store_keeps_its_seats_and_scores(home, sample):
    assert_as_it_was(opened(home, sample / "store.sql"), sample)


@each_sample
def test_a_bundle_keeps_its_seats_and_scores_and_can_be_handed_on(elsewhere, tmp_path, sample):
    merge(catalogue := Catalogue(Store()), sample / "bundle.peip")
    export(catalogue, NAME, tmp_path / "again.peip")
    merge(elsewhere, tmp_path / "again.peip")
    assert_as_it_was(catalogue, sample)
    assert_as_it_was(elsewhere, sample)


@each_sample
def test_a_studys_file_reads_as_it_was_frozen(elsewhere, sample):
    merge(elsewhere, sample / "bundle.peip")
    assert read_design(elsewhere.file(NAME)) == elsewhere.study(NAME).design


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
