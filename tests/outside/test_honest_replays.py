"""What a replay of an outside game holds, when it can be verified, and what opening it may run."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import asdict

import peip
from peip import BadInput
from peip.outside.findings import Findings
from peip.outside.names import names_code
from peip.outside.repeating import Trial
from peip.registry import full_name, load_game
from support.matches import Scripted
from support.outside_games import SMALL_GAMES, corridor, here, named, small


@pytest.fixture
def file(tmp_path):
    return tmp_path / "match.json"


def edit(file, change):
    change(replay := json.loads(file.read_text()))
    file.write_text(json.dumps(replay))


def test_a_replay_names_its_library_and_arguments_and_verifies(file):
    game = here("openspiel:kuhn_poker", arguments={"players": 3})
    result = peip.run_match(game, ["random"] * 3, seed=4, record=file)
    assert (result.source.library, result.source.arguments) == ("open_spiel", {"players": 3})
    assert result.source.library_version[0].isdigit()
    assert (
        result.rules_hash != peip.run_match(here("openspiel:kuhn_poker"), ["idle"] * 2).rules_hash
    )
    assert peip.load_replay(file).verify().ok

    honest = file.read_text()
    for change in (
        {"game": "openspiel:chess"},
        {"source": asdict(result.source) | {"arguments": {}}},
    ):
        edit(file, lambda replay, change=change: replay["result"].update(change))
        assert "says of its game" in peip.load_replay(file).verify().mismatch
        file.write_text(honest)
    edit(file, lambda replay: replay["result"].update(seed="5"))
    assert "differs" in peip.load_replay(file).verify().mismatch
    edit(file, lambda replay: replay["outside"]["definition"].update(library_version="0.1"))
    assert "played under open_spiel 0.1" in peip.load_replay(file).verify().mismatch


@pytest.mark.parametrize(
    ("fault", "found"), [("raises", True), ("unseeded", False), ("looking", False)]
)
def test_a_trial_finds_out_whether_a_game_repeats(fault, found):
    assert Trial(corridor(fault=fault)).repeats is found


def test_a_game_that_does_not_repeat_is_recorded_and_said_to_be_unverifiable(file, monkeypatch):
    game = corridor(fault="unseeded", findings=Findings(repeats=False))
    result = peip.run_match(
        game, agent := Scripted(lambda seen: seen.tick % 3), "oracle", record=file
    )
    monkeypatch.delattr("peip.outside.loading._open")  # so no game can be started
    replay = peip.load_replay(file)
    assert repr(list(replay.observations(0))) == repr(agent.delivered)
    check = replay.verify()
    assert (result.source.repeats, check.ok, check.verifiable) == (False, False, False)

    edit(file, lambda replay: replay["outside"]["recording"].insert(3, "AAAA"))
    with pytest.raises(BadInput, match="its recording breaks off at tick 3"):
        peip.load_replay(file).verify()


@pytest.mark.parametrize(
    "action",
    [{"type": "text"}, {"type": "box", "shape": [2], "dtype": "int8", "low": [0, 0, 0]}],
)
def test_a_damaged_space_gets_a_message(action, file):
    peip.run_match(corridor(findings=Findings(repeats=False)), "random", record=file)
    edit(file, lambda replay: replay["outside"]["definition"]["seats"][0].update(action=action))
    with pytest.raises(BadInput, match="damaged: its game"):
        peip.load_replay(file).verify()


def test_a_recording_that_is_full_still_plays_to_the_end(file, monkeypatch):
    monkeypatch.setattr("peip.outside.recording.MOST_RECORDED", 300)
    peip.run_match(corridor(findings=Findings(repeats=False)), "random", record=file)
    seen = list(peip.load_replay(file).observations(0))
    assert (len(seen), seen[0].observation["place"], seen[-1].observation) == (13, 8, None)


def test_opening_a_replay_runs_its_code_only_if_the_user_names_it(file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    marker, script = tmp_path / "ran", tmp_path / "mine.py"
    shutil.copy(SMALL_GAMES, script)
    with script.open("a") as code:
        code.write(f"\nopen({str(marker)!r}, 'w').close()\n")
    game = named("gym:mine.py:Corridor", repeats=True, redraw=f"{script}:move_trap")
    assert str(script) in full_name(load_game(game))
    peip.run_match(game, "random", record=file)
    assert tmp_path.name not in file.read_text()

    marker.unlink()
    with pytest.raises(BadInput, match="if you trust it, name it with --game"):
        peip.load_replay(file).verify()
    edit(shutil.copy(file, tmp_path / "bare.json"), lambda replay: replay.pop("outside"))
    with pytest.raises(BadInput, match="does not say how its game was set up"):
        peip.load_replay("bare.json").verify()
    for source in (
        {"kind": "GYM", "target": f"{script}:Corridor"},
        {"kind": "openspiel", "target": named("kuhn_poker", redraw=f"{script}:move_trap")},
    ):
        shutil.copy(file, forged := tmp_path / "forged.json")
        edit(
            forged,
            lambda replay, source=source: replay["outside"]["definition"].update(source=source),
        )
        with pytest.raises(BadInput):
            peip.load_replay(forged).verify()
    assert not marker.exists()
    assert peip.load_replay(file, "gym:mine.py:Corridor").verify().ok
    assert marker.exists()


@pytest.mark.parametrize(
    "name",
    [
        small("Corridor"),
        "gym:mine:Mine-v0",
        "gym:GymV26Environment-v0",
        "pettingzoo:mine",
        "pettingzoo:pettingzoo.classic.rps_v2:env",
        "settings.yaml",
        named("openspiel:chess", redraw="mine.py:redraw"),
    ],
    ids=lambda name: name[-30:],
)
def test_every_way_to_name_code_is_known_as_such(name):
    assert names_code(name)


def test_the_libraries_own_games_are_not():
    own = (
        "duel",
        "gym:ALE/Pong-v5",
        "pettingzoo:pettingzoo.classic.rps_v2",
        "openspiel:go(komi=7.5)",
    )
    assert not any(map(names_code, own))


def test_replays_of_version_3_still_open():
    samples = Path(__file__).parents[1] / "samples"
    assert peip.load_replay(samples / "outside-replay-3.json").verify().ok
    seen = list(peip.load_replay(samples / "outside-replay-3-recorded.json").observations(0))
    assert (len(seen), seen[0].observation["place"], seen[-1].terminated) == (13, 8, True)
