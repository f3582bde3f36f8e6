import json

import pytest
from msgspec.structs import replace

from peip_lab.experiments.human_scale import human_scale
from peip_lab.storage.same_agent import shortest_names
from support.lab import experiment, part_of
from support.matches import HUMAN_LIKE, peip
from support.studies import DESIGN, NAME, designed, take_part

BOT = "import peip\nclass A(peip.Agent):\n  def act(s, o): pass"


@pytest.mark.parametrize(
    ("names", "rows"),
    [
        (["bot/a.py:A", "./bot/a.py:A", "/x/bot/a.py:A", "../bot/a.py:A", "~/bot/a.py:A"], 1),
        (["bot\\a.py:A", "C:\\Users\\Zoë\\bot\\a.py:A", "bot/a.py:A"], 1),
        (["cmd:node a.js -q", "cmd:/usr/bin/node '/my bots/a.js' -q"], 1),
        (["cmd:node a.js -q", "cmd:node a.js -v", "a.py:A", "a.py:B"], 4),
        (["one/a.py:A", "/x/two/a.py:A", "/x/two/x/two/a.py:A"], 3),
        (["a.py:A", "/one/a.py:A", "/two/a.py:A"], 3),
    ],
)
def test_names_are_one_agent_only_where_there_is_no_doubt(names, rows):
    assert len(set(shortest_names((name, "sha256:0") for name in names).values())) == rows


@pytest.mark.parametrize("version", ["1", ""])
def test_without_a_hash_a_path_that_merely_ends_alike_is_another_agent(version):
    names = ["bot.py:B", "./bot.py:B", "../bot.py:B", "/home/alice/bot.py:B"]
    shortest = shortest_names((name, version) for name in names)
    assert [shortest[name, version] for name in names] == ["bot.py:B", "bot.py:B", *names[2:]]


def test_a_relative_and_an_absolute_path_give_one_row_and_one_board(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.py").write_text(BOT)
    for name, seed in ((f"{tmp_path / 'a.py'}:A", 1), ("a.py:A", 1), ("a.py:A", 2)):
        peip("match", "duel", name, "idle", "--seed", seed, "--rule", "match_ticks=2")
    boards = json.loads(peip("leaderboard", "--all", "--json").stdout)["boards"]
    rows = [
        (row["player"], board["opponents"][0][0], row["matches"], row["y"]["n"])
        for board in boards
        for row in board["rows"]
    ]
    assert sorted(rows) == [("a.py:A", "idle", 3, 2), ("idle", "a.py:A", 3, 2)]


@pytest.mark.usefixtures("scripts_count")
@pytest.mark.parametrize(("version", "hnis"), [(2, -2), (3, None)])
def test_only_an_older_studys_baseline_outlasts_its_opponents_first_weights(
    tmp_path, monkeypatch, version, hnis
):
    monkeypatch.chdir(tmp_path)
    (script := tmp_path / "a.py").write_text(BOT)
    catalogue = designed(DESIGN.replace("opponent: idle", f"opponent: '{script}:A'"))
    study = replace(catalogue.study(NAME), version=version)
    with catalogue.store.transaction() as connection:
        catalogue.freeze(connection, study)
    for score in (1, 2, 3):
        take_part(catalogue, f"P{score}", score=score)
    (tmp_path / "a.npz").touch()
    planned = experiment("compare", "idle", seeds="0", ticks=12, opponent="a.py:A")
    assert part_of(planned, lambda lab: human_scale(lab, HUMAN_LIKE)).data["hnis"].value == hnis
