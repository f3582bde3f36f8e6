import json
import subprocess
import sys

import msgspec
import pytest

import peip
import peip_lab
from guessing import Guess, Guessing
from peip import BadInput
from peip_games.duel.rules import Cast
from support.matches import Scripted
from support.matches import peip as command

SHORT = {"match_ticks": 300}


def printed(*arguments):
    return json.loads(command(*arguments, "--json").stdout)


def test_a_match_has_the_keys_and_the_end_of_the_commands_and_stores_nothing(home):
    result = peip.run_match("duel", ["scout", "greedy"], profile="human-like", seed=3, rules=SHORT)
    assert not home.exists()
    options = "--profile", "human-like", "--seed", "3", "--rule", "match_ticks=300"
    theirs = printed("match", "duel", "scout", "greedy", *options)
    assert theirs.keys() == msgspec.structs.asdict(result).keys()
    assert (theirs["state_hash"], theirs["seed"]) == (result.state_hash, result.seed)


def test_a_replay_gives_what_a_seat_was_delivered_and_what_it_sent(tmp_path):
    agent, file = Scripted(lambda seen: Cast("bolt", 9, 9)), tmp_path / "match.json"
    peip.run_match("duel", [agent, "idle"], "human-like", rules=SHORT, record=file)
    replay = peip.load_replay(str(file))
    assert list(replay.observations(0)) == agent.delivered
    assert list(replay.actions(0)) == [Cast("bolt", 9, 9)] * len(agent.seen)
    assert list(replay.actions(1)) == []
    with pytest.raises(BadInput, match=r"match\.json: it has seats 0 to 1, and no seat -1"):
        replay.observations(-1)


def test_a_game_that_is_not_registered_is_played_and_replayed(tmp_path):
    agents = [Scripted(lambda seen: Guess(2)), Scripted, Scripted]
    peip.run_match(Guessing(), agents, seed="a", record=tmp_path / "match.json")
    assert next(peip.load_replay(tmp_path / "match.json", Guessing()).actions(0)) == Guess(2)


def test_an_audit_has_the_keys_of_the_commands():
    report = peip.run_audit("keris", pairs=20)
    assert msgspec.to_builtins(report) == printed("audit", "keris", "--pairs", "20")
    assert (report.verdict, peip.run_audit("keris", "foresight", 20).verdict) == ("clean", "leak")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: peip.run_match("duel", ["scout"]), "duel needs 2 players, but got 1"),
        (lambda: peip.run_match("keris", ["idle"] * 2), "keris needs 1 player, but got 2"),
        (lambda: peip.run_match("duel", ["idle"] * 2, ["oracle"] * 3), "but got 3 profiles"),
        (lambda: peip.run_match("keris", [dict]), "a subclass of peip.Agent, not <class"),
        (lambda: peip.run_match("keris", Scripted, isolation="confined"), "to isolate Scripted"),
        (lambda: peip.run_match("keris", "idle", isolation="proces"), 'did you mean "process"'),
        (lambda: peip.run_match("keris@7", "idle"), "version 7 of the rules of keris is not"),
        (lambda: peip.run_audit("keris", pairs=0), "from 1 up"),
        (lambda: peip.load_replay("nowhere.json"), "nowhere.json: cannot read it"),
        (lambda: peip_lab.run_experiment("nowhere.yaml"), "nowhere.yaml: cannot read it"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(BadInput, match=message):
        call()


def test_results_are_flat_rows_one_for_each_seat():
    assert peip_lab.results() == []
    options = "--profile", "oracle", "--profile", "human-like", "--rule", "match_ticks=60"
    stored = printed("match", "duel", "idle", "scout", "--seed", "=1", *options)
    rows = peip_lab.results()
    assert [(row["id"], row["seat"], row["player"], row["seed"]) for row in rows] == [
        (stored["id"], 0, "idle", "=1"),
        (stored["id"], 1, "scout", "=1"),
    ]
    assert [row["privilege_types"] for row in rows] == ["2", ""]
    assert all(isinstance(value, str | int | float | None) for value in rows[0].values())


def test_a_plain_script_runs_an_experiment_as_the_command_does(tmp_path):
    file, script = tmp_path / "compare.yaml", tmp_path / "script.py"
    file.write_text("tournament:\n  game: keris\n  agents: [idle, greedy]\n  seed_set: 0-3\n")
    script.write_text(
        f"import json, peip_lab\nprint(json.dumps(peip_lab.run_experiment({str(file)!r}).data))"
    )
    ours = json.loads(subprocess.check_output([sys.executable, script], timeout=100))
    theirs = printed("lab", "run", file)
    assert ours.keys() == theirs.keys()
    assert (ours["run"], theirs["run"], ours["tournament"]) == (1, 2, theirs["tournament"])
