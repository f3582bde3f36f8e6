import csv
import io
import json
import subprocess
import sys

import pytest

import peip_lab
from peip_lab.storage.store import Store
from support.matches import peip
from support.outside import raw_agent
from support.systems import needs_linux

SHORT = ("--rule", "match_ticks=600")


def answer(*arguments, **environment):
    done = peip(*arguments, "--json", **environment)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_match_of_teams_shows_them_and_a_forfeit_is_the_whole_teams(tmp_path):
    quitter = raw_agent(tmp_path, "def turn(tick): sys.exit(3)")
    lines = peip("match", "duel-teams", "idle", quitter, "idle", "idle").stdout.splitlines()
    assert [line.split()[1] for line in lines[1:6]] == ["team", "0", "0", "1", "1"]
    assert lines[6] == "seat 1 forfeited, so team 0 loses, whatever the score"
    assert "; so all of team 0 loses, whatever the score" in peip("results").stdout
    for rows in csv.DictReader(io.StringIO(peip("results", "--csv").stdout)), peip_lab.results():
        lost = ["forfeit" in (row["status"], row["partner_status"]) for row in rows]
        assert lost == [True, True, False, False]
    short = peip("match", "duel-teams", "idle", "idle", "idle")
    assert (short.returncode, "needs 4 players" in short.stderr) == (2, True)


def test_a_match_is_reported_stored_recorded_and_verified(tmp_path):
    file = tmp_path / "partie é.json"
    profiles = ("--profile", "human-like", "--profile", "oracle")
    match = answer("match", "duel", "scout", "random", *profiles, *SHORT, "--record", file)
    fair, oracle = match["seats"]
    assert (match["game"], match["ticks"], match["seed_kind"]) == ("duel", 600, "sealed")
    assert (
        fair.items()
        >= {
            "player": "scout",
            "score": -oracle["score"],
            "status": "finished",
            "mode": "human-like",
            "privilege_types": [],
            "observation_rate": 30,
            "isolation": "in-process",
        }.items()
    )
    assert fair["profile"] == {
        key: answer("profile", "show", "human-like")[key] for key in ("id", "version", "hash")
    }
    assert fair["actions"]["accepted"] > fair["actions"]["rejected"] == 0
    assert fair["peak_apm"] <= 264
    assert fair["min_reaction_ms"] >= 250
    assert (oracle["mode"], oracle["privilege_types"]) == ("open-cognition", [2])
    assert answer("results") == {"matches": [match]}
    assert (
        answer("replay", "verify", file).items()
        >= {"ok": True, "state_hash": match["state_hash"]}.items()
    )

    answer("replay", "export", match["id"][:8], tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes()) == json.loads(file.read_bytes())


def test_the_same_seed_gives_the_same_match_in_another_process():
    def state(seed, hash_seed):
        arguments = "match", "duel", "scout", "greedy", "--profile", "human-like", "--seed", seed
        return answer(*arguments, PYTHONHASHSEED=hash_seed)["state_hash"]

    assert state("7", "1") == state("7", "2") != state("8", "1")


def test_a_replay_that_does_not_hold_exits_with_1(tmp_path):
    file = tmp_path / "r.json"
    answer("match", "duel", "random", "random", "--seed", "1", *SHORT, "--record", file)
    file.write_text(file.read_text().replace('"seed":"1"', '"seed":"2"'))
    done = peip("replay", "verify", file, "--json")
    assert (done.returncode, json.loads(done.stdout)["ok"]) == (1, False)
    assert "the state differs from the record by tick 300" in done.stderr


def test_profile_show_gives_the_limits_in_their_units():
    shown = answer("profile", "show", "human-like")
    assert (
        shown["temporal"].items()
        >= {"observation_rate": None, "reaction_limit": 250, "apm_limit": 264}.items()
    )
    assert "250 ms" in peip("profile", "show", "human-like").stdout


def test_a_users_text_stays_text_in_the_table_and_in_csv(tmp_path):
    (tmp_path / "p.yaml").write_text('peip_profile: {id: "[red]Zoë :smile:"}', encoding="utf-8")
    answer("match", "duel", "idle", "scout", "--seed", "=1+1", "--profile", tmp_path / "p.yaml")
    rows = list(csv.DictReader(io.StringIO(peip("results", "--csv").stdout)))
    assert [(row["seed"], row["profile_id"]) for row in rows] == [("'=1+1", "[red]Zoë :smile:")] * 2
    assert float(rows[0]["score"]) == -float(rows[1]["score"]) < 0
    assert "idle ([red]Zoë :smile:)" in peip("results").stdout


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("match duel scoot idle", 'unknown agent "scoot"; did you mean "scout"?'),
        ("play --vs scoot", 'did you mean "scout"?'),
        ("match dual idle idle", 'did you mean "duel"?'),
        ("match duel idle", "duel needs 2 players, but got 1"),
        ("match duel-teams idle idle idle", "got 3; the teams are seats 0 and 1, against 2 and 3"),
        ("leaderboard duel-teams --partner scuot", 'did you mean "scout"?'),
        ("leaderboard duel --partner scout", "duel is not played in teams"),
        ("match duel idle idle --profile humanlike", 'did you mean "human-like"?'),
        ("match duel idle idle --profile oracle --profile oracle --profile oracle", "3 profiles"),
        ("match duel idle idle --rule match_tick=9", 'did you mean "match_ticks"?'),
        ("match duel idle idle --rule match_ticks=-9", "give a whole number from 1 to 36000"),
        ("match duel idle idle --record no/such/folder.json", "in a folder that exists"),
        ("match scout idle", '"scout" is an agent; name the game first'),
        ("match duel nowhere.py:A idle", "nowhere.py: cannot read it"),
        ("match duel nowhere:A idle", 'no module "nowhere"'),
        ("match duel cmd:no-such-program idle", 'no program "no-such-program"'),
        ("match duel agent.js idle", 'as in "cmd:node agent.js"'),
        ("audit duel --seed audit-0 --tick 7", "takes no state at tick 7"),
        ("profile show missing.yaml", "no such profile file: missing.yaml"),
        ("profile show .", "cannot read it"),
        ("replay verify missing.json", "missing.json: cannot read it"),
    ],
)
def test_bad_input_gets_status_2_and_one_line_and_stores_nothing(command, message):
    done = peip(*command.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr
    assert Store().results() == []


def test_an_empty_store_lists_no_matches():
    assert answer("results") == {"matches": []}


def test_a_pipe_gets_utf_8_whatever_the_locale(tmp_path):
    (file := tmp_path / "p.yaml").write_text('peip_profile: {id: "Zoë 数据"}', encoding="utf-8")
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert "Zoë 数据" in peip("profile", "show", file, **plain).stdout
    file.write_text("peip_profile: {数据: 1}", encoding="utf-8")
    assert "数据" in peip("profile", "show", file, **plain).stderr


@needs_linux
def test_with_no_display_the_window_says_so_instead_of_aborting():
    done = peip(QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="")
    assert (done.returncode, "no display" in done.stderr) == (2, True)


def test_doctor_passes_a_usable_store_and_names_an_unusable_one(home):
    assert answer("doctor")["problems"]["store"] is None
    (home / "arena.sqlite").write_text("nonsense " * 99)
    done = peip("doctor")
    assert (done.returncode, "damaged" in done.stdout) == (1, True)


def test_the_command_line_starts_without_the_heavy_libraries():
    code = "import sys, peip_app.cli; print({'PySide6', 'pygame', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
