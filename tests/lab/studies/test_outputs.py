import gzip
import json

import pytest

from peip.records.replay import read_replay
from peip.records.verification import verify
from peip_games.duel.rules import Move
from peip_lab.studies.outputs import publish_release, publish_report
from peip_lab.studies.roles import NamedAgent
from support.duel import GAME
from support.studies import DESIGN, NAME, designed, holding, report_of, rows, take_part


def test_a_release_names_no_one_and_its_replays_verify(catalogue, tmp_path):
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


def test_what_was_typed_stays_text_in_a_spreadsheet_and_a_page(catalogue, tmp_path):
    take_part(catalogue, "=1+1", comments='@SUM(A1), "so"')
    page = publish_release(catalogue, NAME, tmp_path / "release", True, True, print)
    (person,) = rows(page.with_name("participants.csv"))
    assert (person["pseudonym"], person["q_comments"]) == ("'=1+1", '\'@SUM(A1), "so"')
    assert "&lt;b&gt;Which hand?" in page.read_text("utf-8")


def test_every_page_table_and_figure_of_a_synthetic_report_says_so(catalogue):
    take_part(catalogue, "P01")
    folder = publish_report(catalogue, NAME, None, synthetic=True)[1].parent
    shown = [path.name for path in folder.rglob("*") if path.suffix in (".html", ".csv", ".svg")]
    assert len(shown) == 8
    assert sorted(holding(folder, "SYNTHETIC")) == sorted(shown)


@pytest.mark.parametrize(
    ("opponent", "public"),
    [
        ("scout", "scout"),
        ("/home/zoe b/mine.py:Mine", "mine.py:Mine"),
        ("C:\\Users\\zoe\\mine.py:Mine", "mine.py:Mine"),
        ("cmd:/home/zoe/bin/node '/home/zoe b/mine.js' --fast", "cmd:node mine.js --fast"),
    ],
)
def test_an_opponents_public_name_has_no_folders(opponent, public):
    assert NamedAgent(opponent).public_name == public


def test_a_release_does_not_give_an_opponents_path(tmp_path):
    (own := tmp_path / "zoes-folder").mkdir()
    (script := own / "mine.py").write_text("class Mine: ...")
    catalogue = designed(DESIGN.replace("opponent: idle", f"opponent: '{script}:Mine'"))
    assert "zoes-folder" in take_part(catalogue, "P01").record.finished(0).seats[1].player
    publish_release(catalogue, NAME, folder := tmp_path / "release", True, False, print)
    assert holding(folder, "zoes-folder") == []
    assert rows(folder / "matches.csv")[0]["opponent"] == "mine.py:Mine"
    assert verify(read_replay(next((folder / "replays").iterdir())), GAME).ok


def test_the_methods_claim_a_freeze_and_a_balance_only_when_they_are_so(catalogue):
    assert "is not frozen yet" in report_of(catalogue).data["methods"]
    for n in range(1, 5):
        take_part(catalogue, f"P{n}")
        assert ("partly counterbalanced" in report_of(catalogue).data["methods"]) == (n < 4)


def test_each_opponent_has_its_own_learning_curve():
    blocks = "[{matches: 1, opponent: idle}, {matches: 1, opponent: random}]"
    catalogue = designed(
        DESIGN.replace("{matches: 2, opponent: idle, profile: human-like}", blocks)
    )
    take_part(catalogue, "P01")
    (chart,) = report_of(catalogue).sections[1].charts
    assert [curve.label.split()[2] for curve in chart.curves] == ["idle", "random"]
