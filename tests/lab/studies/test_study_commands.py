from pathlib import Path

from peip_lab.storage.store import Store
from peip_lab.studies.catalogue import Catalogue
from support.studies import DESIGN, NAME, command, take_part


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
    assert command("study", "withdraw", NAME, "p01") == {"withdrawn": True}
    assert command("study", "report", NAME, "--synthetic")["matches"] == 0
