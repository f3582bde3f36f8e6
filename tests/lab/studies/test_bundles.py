import gzip
import tracemalloc

import pytest
from msgspec.structs import replace

from peip.errors import BadInput
from peip_lab.studies import bundle
from peip_lab.studies.bundle import read_bundle
from peip_lab.studies.exchange import export, merge
from peip_lab.studies.records import (
    COMPREHENSION,
    CONSENT,
    SOUND_CHECK,
    Answers,
    Comprehension,
    Consented,
    Passed,
    SoundCheck,
    after_match,
    count_screened_out,
    note_screened_out,
    records_of,
)
from support.studies import DESIGN, NAME, designed, dump, enrol, play_step, take_part

MB = 1024 * 1024
LENGTHS = """
  consent_items: [{id: read, text: I have read it.}]
  conditions:
    within: [{id: short, rules: {match_ticks: 12}}, {id: long, rules: {match_ticks: 24}}]
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.peip"


@pytest.fixture
def peak_bytes():
    tracemalloc.start()
    yield lambda: tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()


def test_it_carries_every_entry_each_conditions_matches_and_the_consent_as_frozen(elsewhere, path):
    visit = take_part(catalogue := designed(DESIGN + LENGTHS), "P01")
    agreed = Consented(visit.study.design.consent_hash, {"read": True}, "2026-01-02T03:04:05+00:00")
    visit.note(CONSENT, agreed)
    visit.note(COMPREHENSION, Comprehension("abc", [{"aim": False}, {"aim": True}]))
    visit.note(SOUND_CHECK, SoundCheck([[True, True]]))
    visit.note(after_match(3), Answers({"mood": 2, "hours": 1.5, "plays": ["go"]}))
    catalogue.file(NAME).write_text(DESIGN.replace("anything", "nothing"), "utf-8")
    export(catalogue, NAME, path)
    assert (read_bundle(path).version, merge(elsewhere, path).matches) == (3, 4)
    assert records_of(elsewhere.store, NAME) == [visit.record]
    assert sorted(each.ticks for each in visit.record.results.values()) == [12, 12, 24, 24]
    study = elsewhere.runnable(NAME)
    assert (study.version, study.design.consent_hash) == (3, agreed.text)
    assert "Scripts consent to anything." in elsewhere.file(NAME).read_text("utf-8")


def test_a_match_under_another_conditions_rules_is_refused(elsewhere, path):
    visit = enrol(catalogue := designed(DESIGN + LENGTHS), "P01")
    visit.fixtures[0] = replace(visit.fixtures[0], rules={"match_ticks": "24"})
    play_step(catalogue, visit)
    export(catalogue, NAME, path)
    with pytest.raises(BadInput, match="is not in the schedule"):
        merge(elsewhere, path)


@pytest.mark.parametrize(
    ("name", "entry"),
    [
        (CONSENT, Consented("of another text", {}, "")),
        *((name, Passed()) for name in (CONSENT, COMPREHENSION, SOUND_CHECK, after_match(1))),
    ],
)
def test_an_entry_that_does_not_fit_the_study_is_refused(catalogue, elsewhere, path, name, entry):
    enrol(catalogue, "P01").note(name, entry)
    export(catalogue, NAME, path)
    with pytest.raises(BadInput, match="does not fit the study"):
        merge(elsewhere, path)


def test_whoever_was_screened_out_is_counted_once(catalogue, elsewhere, path):
    note_screened_out(catalogue.store, NAME, "age", synthetic=True)
    export(catalogue, NAME, path, (2, 2))
    merge(elsewhere, path)
    for question in ("age", "hand"):
        note_screened_out(elsewhere.store, NAME, question, synthetic=True)
    for giver, taker in [(elsewhere, catalogue), (catalogue, elsewhere)] * 2:
        export(giver, NAME, path)
        merge(taker, path)
    for each in (catalogue, elsewhere):
        assert count_screened_out(each.store, NAME, synthetic=True) == {"age": 2, "hand": 1}
        assert count_screened_out(each.store, NAME) == {}


def test_a_conditions_own_opponent_is_named_and_must_not_change(elsewhere, path, tmp_path):
    (script := tmp_path / "mine.py").write_text("class Mine: ...")
    between = f"[{{id: a, opponent: idle}}, {{id: b, opponent: '{script}:Mine'}}]"
    catalogue = designed(f"{DESIGN}  conditions: {{between: {between}}}")
    export(catalogue, NAME, path, (2, 2))
    assert f"run {script}:Mine, which is not built in" in merge(elsewhere, path).notes[-1]
    script.write_text("class Mine: changed = True")
    with pytest.raises(BadInput, match="has changed since the study was frozen"):
        catalogue.runnable(NAME)


def test_a_small_one_takes_little_memory(catalogue, path, peak_bytes):
    export(catalogue, NAME, path)
    tracemalloc.reset_peak()
    assert read_bundle(path).study.name == NAME
    assert peak_bytes() < 16 * MB


def test_one_past_the_limit_is_refused_without_being_held(elsewhere, path, monkeypatch, peak_bytes):
    monkeypatch.setattr(bundle, "MAX_BYTES", 64 * MB)
    path.write_bytes(gzip.compress(b'{"format":"peip-bundle"') + gzip.compress(b" " * MB) * 64)
    before = dump(elsewhere)
    with pytest.raises(BadInput, match="too large for a bundle"):
        merge(elsewhere, path)
    assert (peak_bytes() < 16 * MB, dump(elsewhere)) == (True, before)
