import json
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from peip.encoding import encode
from peip.errors import BadInput
from peip.records.recording import record
from peip.records.verification import verify
from peip_lab.storage.comparable import key_of
from peip_lab.storage.store import Store
from support.duel import GAME
from support.matches import HUMAN_LIKE, OPEN, ORACLE, PEIP, limited, play
from support.systems import KILL

SAMPLES = Path(__file__).parents[1] / "samples"


def replay(profiles=OPEN, opponent="random", seed="1", match_ticks=300):
    return record(play(["random", opponent], profiles, seed, match_ticks=match_ticks), "match")


@contextmanager
def files_limited_to(size):
    """Writing past the size fails, as on a full disk."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_match_comes_back_whole_with_its_profiles():
    kept = replay([HUMAN_LIKE, ORACLE], seed="Zoë'; DROP TABLE matches; --")
    assert Store().keep(kept) is None
    assert Store().results() == [kept.result]
    assert json.loads(encode(Store().replay(kept.result.id[:6]))) == json.loads(encode(kept))


@pytest.mark.parametrize("start", ["%", "zz"])
def test_an_id_that_names_no_match_is_refused(start):
    Store().keep(replay())
    with pytest.raises(BadInput, match="no stored match"):
        Store().replay(start)


def test_both_modes_share_a_key_and_any_other_difference_parts_it():
    key = key_of(replay([OPEN, HUMAN_LIKE]), 0)
    assert key_of(replay([HUMAN_LIKE, HUMAN_LIKE], seed="2"), 0) == key
    others = [
        replay([ORACLE, HUMAN_LIKE]),
        replay([limited(observation_rate=60), HUMAN_LIKE]),
        replay([OPEN, OPEN]),
        replay([OPEN, HUMAN_LIKE], opponent="idle"),
        replay([OPEN, HUMAN_LIKE], match_ticks=301),
    ]
    assert len({key, *(key_of(other, 0) for other in others)}) == 6


def test_eight_commands_at_once_on_a_new_folder_lose_nothing():
    command = [*PEIP, "match", "duel", "idle", "random", "--rule", "match_ticks=60", "--seed"]
    running = [subprocess.Popen([*command, str(n)], stdout=subprocess.DEVNULL) for n in range(8)]
    assert [process.wait(60) for process in running] == [0] * 8
    assert sorted(result.seed for result in Store().results()) == list("01234567")


def test_being_killed_in_the_middle_of_storing_leaves_earlier_matches_whole():
    first = replay()
    Store().keep(first)
    script = (
        "import os, peip_lab.storage.match_rows as rows, peip_app.cli\n"
        f"rows.add_standing = lambda *_: os.kill(os.getpid(), {KILL:d})\n"
        "peip_app.cli.main()"
    )
    killed = subprocess.run([sys.executable, "-c", script, "match", "duel", "idle", "idle"])
    assert abs(killed.returncode) == KILL
    assert Store().results() == [first.result]
    assert verify(Store().replay(first.result.id), GAME).ok


def test_a_match_that_the_disk_has_no_room_for_is_rescued_and_stored_later(home):
    store, kept = Store(), replay()
    assert (home / "unsaved" / "reserved-space").stat().st_size > len(encode(kept))
    with files_limited_to(12_000):
        warning = store.keep(kept)
    assert "It is safe in" in warning
    assert [path.name for path in (home / "unsaved").iterdir()] == [f"{kept.result.id}.json"]
    assert Store().results() == [kept.result]
    assert [path.name for path in (home / "unsaved").iterdir()] == ["reserved-space"]


def test_a_match_that_fits_nowhere_is_reported_and_harms_no_other(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    store, first, second = Store(), replay(), replay()
    store.keep(first)
    with files_limited_to(100), pytest.raises(BadInput, match="could not be kept"):
        store.keep(second)
    assert Store().results() == [first.result]


def test_a_store_from_a_newer_release_or_a_damaged_one_is_refused_untouched():
    path = Store().path
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    with pytest.raises(BadInput, match="newer release"):
        Store()
    path.write_bytes(b"not a database" * 99)
    with pytest.raises(BadInput, match="damaged"):
        Store()
    assert path.read_bytes() == b"not a database" * 99


@pytest.mark.parametrize("dump", sorted(SAMPLES.glob("store-*.sql")), ids=lambda path: path.name)
def test_a_store_of_each_released_version_opens_whole(home, dump):
    home.mkdir()
    with closing(sqlite3.connect(home / "arena.sqlite")) as connection:
        connection.executescript(dump.read_text())
    (result,) = Store().results()
    stored = Store().replay(result.id)
    assert verify(stored, GAME).ok
    assert [row.player for row in Store().scores(key_of(stored, 0))] == ["scout"]
