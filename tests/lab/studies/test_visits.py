import pytest
from msgspec.structs import replace

from peip.encoding import encode
from peip.errors import BadInput
from peip_lab.scores.baseline import baseline_for
from peip_lab.studies import analysis
from peip_lab.studies.baseline_file import export_baselines
from peip_lab.studies.records import BEFORE, Answers, Begun, tidy_answer
from peip_lab.studies.visit import Visit
from support.studies import DESIGN, NAME, designed, enrol, play_step, played, report_of, take_part


def test_a_pseudonym_in_another_case_is_the_same_one(catalogue):
    first = enrol(catalogue, "Zoë")
    with pytest.raises(BadInput, match="taken"):
        enrol(catalogue, " ZOE\N{COMBINING DIAERESIS}")
    assert Visit.known(catalogue, first.study, "zoë").record == first.record


def test_what_the_rules_exclude_is_counted_and_kept(catalogue):
    visit = enrol(catalogue, "P01")
    visit.begin(0)
    play_step(catalogue, visit, pauses=2, dropped_frames=0.1)
    play_step(catalogue, visit, pauses=3, dropped_frames=0.11)
    data = report_of(catalogue).data
    assert (data["matches"], data["excluded"]) == (1, 2)
    assert data["exclusions"] == {"dropped frames": 1, "interrupted": 1, "pauses": 1}
    assert "more than 10% of frames dropped or pauses above 2" in data["methods"]
    assert len(catalogue.store.results()) == 2


def test_a_participant_with_too_few_matches_left_does_not_count():
    catalogue = designed(DESIGN.replace("pauses: 2", "least_matches: 2"))
    play_step(catalogue, enrol(catalogue, "P01"))
    assert report_of(catalogue).data["exclusions"] == {analysis.TOO_FEW: 1}


def test_a_scripted_visit_never_enters_a_baseline(catalogue, tmp_path):
    study = take_part(catalogue, "P01").study
    data = report_of(catalogue, synthetic=False).data
    assert (data["enrolled"], data["participants"], data["scripted"]) == (0, 0, 1)
    assert baseline_for(catalogue.store, analysis.key_of(study, study.design.scored[0])) is None
    with pytest.raises(BadInput, match="no human scores"):
        export_baselines(catalogue, NAME, tmp_path / "baseline.json")


def test_one_scripted_stage_makes_the_whole_visit_synthetic(catalogue, monkeypatch):
    monkeypatch.delenv("PEIP_SYNTHETIC")
    visit = enrol(catalogue, "P01")
    assert not visit.record.synthetic
    monkeypatch.setenv("PEIP_SYNTHETIC", "1")
    visit.note(BEFORE, Answers({}))
    assert visit.record.synthetic


def test_people_and_scripts_in_one_study_are_reported_apart(catalogue, monkeypatch):
    enrol(catalogue, "script")
    monkeypatch.delenv("PEIP_SYNTHETIC")
    assert [enrol(catalogue, who).record.participant.slot for who in "ab"] == [0, 1]
    assert [report_of(catalogue, kind).data["enrolled"] for kind in (False, True)] == [2, 1]


def test_a_match_that_waits_for_the_store_is_not_played_again(catalogue, home):
    replay = played(visit := enrol(catalogue, "P01"))
    (path := home / "unsaved" / f"{replay.result.id}.json").write_text("not readable yet")
    with pytest.raises(BadInput, match="cannot take it yet"):
        visit.next_step()
    path.write_bytes(encode(replay))
    assert visit.next_step() == 1


def test_of_a_match_played_twice_the_first_counts(catalogue):
    replay = played(visit := enrol(catalogue, "P01"))
    visit.note("match 0 0", Begun(0, 0, "0" * 32))  # the id that sorts first
    again = replace(replay.result, id="0" * 32, played_at="2999-01-01T00:00:00+00:00")
    for each in (replay, replace(replay, result=again)):
        catalogue.store.keep(each)
    assert visit.record.finished(0) == replay.result
    assert report_of(catalogue).data["exclusions"] == {"played twice, on two machines": 1}


def test_any_kind_of_space_parts_the_words_of_an_answer():
    assert tidy_answer("too\N{IDEOGRAPHIC SPACE}fast\N{NO-BREAK SPACE}!\0") == "too fast !"
