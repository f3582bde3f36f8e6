from pathlib import Path

from typer.testing import CliRunner

from peip_app.cli import app
from peip_lab.storage.store import Store
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.records import CONSENT, Consented
from support.studies import DESIGN, NAME, command, designed, enrol, take_part

CONDITIONS = """
  consent_items:
    - {id: share, text: Share it., required: no, for_release: no}
  conditions:
    between: [{id: calm, instructions: Relax.}, {id: keen, instructions: Hurry.}]
    within: [{id: easy, opponent: idle}, {id: hard, opponent: scout}]
"""


def printed(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout.splitlines()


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
    (row,) = command("study", "participants", NAME)["participants"]
    assert [row[key] for key in ("pseudonym", "share", "place", "counted")] == ["P01", 2, 4, 2]
    assert command("study", "export", NAME) == {"file": f"{NAME}-from-2.peip", "participants": 1}
    assert command("study", "report", NAME, "--synthetic")["matches"] == 2
    assert command("study", "fit", NAME, "--synthetic")["apm_limit"] == 12
    assert Path(command("study", "release", NAME, "out", "--synthetic")["report"]).is_file()
    assert command("study", "withdraw", NAME, "p01")["withdrawn"] is True
    assert command("study", "report", NAME, "--synthetic")["matches"] == 0


def test_the_schedule_shows_each_places_conditions():
    designed(DESIGN + CONDITIONS)
    places = command("study", "schedule", NAME)["participants"]
    assert sorted(place["between"] for place in places) == ["calm"] * 3 + ["keen"] * 3
    played = [(each["within"], each["opponent"]) for each in places[2]["matches"]]
    assert played == [("hard", "scout")] * 2 + [("easy", "idle")] * 2
    lines = printed("study", "schedule", NAME)
    assert lines[2].split()[:3] == ["2", places[1]["between"], "easy"]
    assert lines[-1].startswith("For each condition: With 3 participants")


def test_the_participants_are_listed_with_code_condition_and_consent():
    visit = enrol(catalogue := designed(DESIGN + CONDITIONS), "P01")
    text, at = visit.study.design.consent_hash, "2026-01-02T03:04:05+00:00"
    visit.note(CONSENT, Consented(text, {"share": False}, at))
    enrol(catalogue, "P02")
    data, code = command("study", "participants", NAME), visit.record.participant.code
    first, second = data["participants"]
    assert (first["code"], first["within_order"]) == (code, ["easy", "hard"])
    assert first["between"] == visit.fixtures[0].between.id
    assert [first["consent"][key] for key in ("text", "items", "at")] == [
        text,
        {"share": False},
        at,
    ]
    assert {first["between"], second["between"]} == {"calm", "keen"}
    assert second["consent"] is None
    assert data["consent"] == {
        "hash": text,
        "text": "Scripts consent to anything.",
        "items": {"share": "Share it."},
    }
    _, first, second = printed("study", "participants", NAME)
    assert code in first
    group = visit.fixtures[0].between.id
    assert first.endswith(f"{group}; easy > hard  text {text[:8]} at {at}, share: no")
    assert second.endswith("not recorded")
