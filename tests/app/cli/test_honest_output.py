"""What the commands print can be relied on, whatever the agent, the store or the disk does."""

import json
import os
import shutil
import subprocess
import sys
from itertools import count

import pytest
from msgspec.structs import replace

from peip.records.recording import record
from peip_app.cli.common import print_table
from peip_app.cli.match import match as match_command
from peip_lab.storage.store import Store
from support.matches import PEIP, peip, play

CHATTY = """
import atexit, os, peip
from peip_games.keris.host import KerIs
print("imported")
atexit.register(print, "leaving")

class Chatty(KerIs):
    name, ladder = "chatty", ()
    def instruments(self):
        return peip.Instruments()
    def start(self, *arguments):
        print("starting")
        os.write(1, b"from C\\n")
        return super().start(*arguments)
"""


@pytest.mark.parametrize(
    "command", ["audit chatty --pairs 1", "match chatty idle", "lab run league.yaml --jobs 1"]
)
def test_a_games_print_goes_to_standard_error_under_json(command, tmp_path, monkeypatch):
    (info := tmp_path / "chatty-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: chatty\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[peip.games]\nchatty = chatty:Chatty\n")
    (tmp_path / "chatty.py").write_text(CHATTY)
    league = "tournament: {game: chatty, agents: [idle, random], seed_set: 0-1}"
    (tmp_path / "league.yaml").write_text(league)
    monkeypatch.chdir(tmp_path)
    done = peip(*command.split(), "--json", PYTHONPATH=str(tmp_path))
    assert isinstance(json.loads(done.stdout), dict)
    assert {"imported", "starting", "from C", "leaving"} <= set(done.stderr.splitlines())


@pytest.mark.parametrize(("seconds", "slow"), [(2, True), (0.001, False)])
def test_the_table_of_a_match_says_who_would_not_keep_up_live(seconds, slow, monkeypatch, capsys):
    monkeypatch.setattr("peip.players.local.perf_counter_ns", count(0, int(seconds * 1e9)).__next__)
    match_command("duel", ["scout", "idle"], ["human-like"], "1", ["match_ticks=60"])
    row = capsys.readouterr().out.splitlines()[2]
    assert ("would not keep up live" in row, "thinks up to 2,000 ms" in row) == (slow, slow)
    assert ("≥" in row) != slow


def test_results_shows_the_latest_page_and_how_to_see_more():
    store, replay = Store(), record(play(["idle", "idle"], match_ticks=2), "match")
    for number in range(52):
        store.keep(replace(replay, result=replace(replay.result, id=f"{number:08}")))
    page, more = peip("results"), peip("results", "--last", 51)
    assert [int(line[:8]) for line in page.stdout.splitlines()[1:]] == list(range(2, 52))
    assert "The newest 50 of 52. --last N shows more" in page.stderr
    assert (len(more.stdout.splitlines()), more.stderr) == (52, "")
    assert len(json.loads(peip("results", "--json").stdout)["matches"]) == 52
    assert len(peip("results", "--csv").stdout.splitlines()) == 1 + 2 * 52


def test_a_table_lines_up_wide_letters_and_cells_of_several_lines(capsys):
    print_table(["who", "n"], [["数据", None], ["a\n[b]", 12]])
    assert capsys.readouterr().out == "who   n\n数据  -\na     12\n[b]\n"


def doctor(*wrapper, **options):
    command = [*wrapper, *PEIP, "doctor", "--json"]
    done = subprocess.run(command, capture_output=True, timeout=100, **options)
    return done.returncode, json.loads(done.stdout)["problems"]["store"]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX permissions")
@pytest.mark.parametrize("what", [".", "arena.sqlite"])
def test_doctor_says_that_a_read_only_folder_or_file_cannot_store(what, home):
    powerless = ["setpriv", "--bounding-set=-dac_override"] if os.getuid() == 0 else []
    if powerless and not (shutil.which("setpriv") and not subprocess.call([*powerless, "true"])):
        pytest.skip("root can write anywhere")
    Store()
    (home / what).chmod(0o555)
    try:
        status, problem = doctor(*powerless)
    finally:
        (home / what).chmod(0o755)
    assert (status, problem.partition(":")[0]) == (1, "cannot store matches")


def test_doctor_says_that_a_store_with_no_room_cannot_store():
    resource = pytest.importorskip("resource")
    room = Store().path.stat().st_size
    status, problem = doctor(
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    )
    assert (status, problem.partition(":")[0]) == (1, "cannot store matches")


def test_trying_the_store_leaves_it_as_it_was():
    before = (store := Store()).path.read_bytes()
    store.try_writing()
    assert store.path.read_bytes() == before
