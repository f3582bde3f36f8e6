import json
import shutil

import pytest
from typer.testing import CliRunner

from peip.errors import BadInput
from peip_app.cli import app
from peip_app.cli.study import visits as commands
from peip_lab.studies.baseline_file import export_baselines
from peip_lab.studies.clashes import settle
from peip_lab.studies.exchange import export, merge
from peip_lab.studies.outputs import publish_profile, publish_release, publish_report
from peip_lab.studies.records import records_of
from peip_lab.studies.withdrawal import withdraw
from support.studies import (
    NAME,
    enrol,
    holding,
    match_rows,
    played,
    report_of,
    run,
    take_part,
)


def test_it_leaves_nothing_of_the_participant_in_any_file(catalogue, home):
    take_part(catalogue, "stays")
    gone = take_part(catalogue, "Zoë-4711", comments="I live in Kêr-Is").record
    publish_profile(catalogue, NAME, None, synthetic=True)
    traces = ["Zoë-4711", "I live in Kêr-Is", *gone.results]
    assert all(holding(home, trace) for trace in traces)
    withdraw(catalogue, NAME, "zoë-4711")
    assert [holding(home, trace) for trace in traces] == [[]] * 4
    assert not catalogue.outputs(NAME).exists()
    assert match_rows(catalogue) == [2, 2, 4]
    data = report_of(catalogue).data
    assert (data["enrolled"], data["withdrawn"], data["matches"]) == (1, 1, 2)


def test_it_outlasts_an_older_copy_and_reaches_other_machines(catalogue, elsewhere, tmp_path):
    take_part(catalogue, "Zoë-4711")
    export(catalogue, NAME, older := tmp_path / "older.peip")
    merge(elsewhere, older)
    withdraw(catalogue, NAME, "Zoë-4711")
    assert merge(catalogue, older).participants == 0
    export(catalogue, NAME, newer := tmp_path / "newer.peip")
    assert merge(elsewhere, newer).erased
    for each in (catalogue, elsewhere):
        assert (holding(each.store.home, "Zoë-4711"), match_rows(each)) == ([], [0, 0, 0])


def test_no_copy_that_it_would_miss_is_written_into_the_data_folder(catalogue, home):
    take_part(catalogue, "P01")
    for write in (
        lambda: export(catalogue, NAME, home / "a.peip"),
        lambda: export_baselines(catalogue, NAME, home / "a.json"),
        lambda: publish_release(catalogue, NAME, home / "release", True, False, print),
        lambda: publish_report(catalogue, NAME, home / "report", True),
        lambda: publish_profile(catalogue, NAME, home / "a.yaml", True),
    ):
        with pytest.raises(BadInput, match="put it elsewhere"):
            write()


def test_a_match_that_ends_after_it_is_not_stored(catalogue):
    replay = played(enrol(catalogue, "P01"))
    withdraw(catalogue, NAME, "P01")
    catalogue.store.keep(replay)
    assert match_rows(catalogue) == [0, 0, 0]


def test_what_could_not_be_deleted_is_named(catalogue, monkeypatch):
    enrol(catalogue, "P01")
    catalogue.outputs(NAME).mkdir()
    monkeypatch.setattr(shutil, "rmtree", lambda *_, **__: None)
    with pytest.raises(BadInput, match=r"\.results: it could not be deleted"):
        withdraw(catalogue, NAME, "P01")
    assert records_of(catalogue.store, NAME) == []


def test_a_script_is_not_among_the_people_who_withdrew(catalogue, elsewhere, tmp_path):
    enrol(catalogue, "P01")
    withdraw(catalogue, NAME, "P01")
    export(catalogue, NAME, path := tmp_path / "a.peip")
    merge(elsewhere, path)
    for each in (catalogue, elsewhere):
        assert [report_of(each, kind).data["withdrawn"] for kind in (False, True)] == [0, 1]


@pytest.mark.parametrize("typed", ["{}-{}", "{}{}", " {} {} ", "{}\N{EN DASH}{}"])
def test_a_code_is_taken_however_it_is_typed(catalogue, typed):
    stays, code = enrol(catalogue, "P01").record, enrol(catalogue, "P02").record.participant.code
    withdraw(catalogue, NAME, typed.format(*code.upper().split("-")))
    assert records_of(catalogue.store, NAME) == [stays]
    with pytest.raises(BadInput, match="already"):
        withdraw(catalogue, NAME, code)


def test_a_pseudonym_that_is_anothers_code_erases_neither(catalogue):
    code = enrol(catalogue, "P01").record.participant.code
    enrol(catalogue, code)
    with pytest.raises(BadInput, match="fits 2 participants"):
        withdraw(catalogue, NAME, code)
    assert len(records_of(catalogue.store, NAME)) == 2


def test_one_code_erases_both_visits_of_one_person(catalogue, elsewhere, tmp_path):
    export(catalogue, NAME, path := tmp_path / "a.peip", (2, 2))
    merge(elsewhere, path)
    codes = [enrol(each, "Zoe").record.participant.code for each in (catalogue, elsewhere)]
    export(elsewhere, NAME, path)
    merge(catalogue, path)
    settle(catalogue, NAME, "Zoe", same_person=True)
    assert withdraw(catalogue, NAME, codes[1]).erased.codes == codes
    assert records_of(catalogue.store, NAME) == []


def test_the_receipt_counts_what_went_and_holds_nothing_personal(catalogue, tmp_path):
    code = take_part(catalogue, "Zoë-4711", comments="I live in Kêr-Is").record.participant.code
    done = run("study", "withdraw", NAME, code, "--receipt", file := tmp_path / "receipt.txt")
    erased = json.loads(done.stdout)["receipt"]["erased"]
    counts = {"matches": 2, "answers": 2, "reaction_trials": 2}
    assert erased == {"codes": [code], **counts, "platform_id": False}
    assert f'of "Zoë-4711" (code {code}):\n- 2 matches' in done.stderr
    for text in (done.stdout, file.read_text("utf-8")):
        assert (code in text, "Zoë" in text, "Kêr-Is" in text) == (True, False, False)


@pytest.mark.parametrize("place", ["taken.txt", "no folder/receipt.txt"])
def test_nothing_is_erased_if_the_receipt_cannot_be_written(catalogue, tmp_path, place):
    enrol(catalogue, "P01")
    (tmp_path / "taken.txt").write_text("Another's receipt")
    with pytest.raises(BadInput, match=r"it exists|cannot write"):
        run("study", "withdraw", NAME, "P01", "--receipt", tmp_path / place)
    assert len(records_of(catalogue.store, NAME)) == 1


@pytest.mark.parametrize(
    ("flags", "answer", "left"), [([], "\n", 1), ([], "", 1), ([], "y\n", 0), (["--yes"], "", 0)]
)
def test_a_terminal_is_asked_first(catalogue, monkeypatch, flags, answer, left):
    enrol(catalogue, "P01")
    monkeypatch.setattr(commands, "_on_a_terminal", lambda: True)
    done = CliRunner().invoke(app, ["study", "withdraw", NAME, "P01", *flags], answer)
    assert (len(records_of(catalogue.store, NAME)), done.exit_code) == (left, left)
    assert ("Receipt" in done.stdout) == (not left)
