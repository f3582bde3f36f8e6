"""The game file, and the starters that `peip new-game` writes."""

import importlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peip import BadInput
from peip.outside.game_file import read_game_file
from peip.players.own_files import version_of_game
from peip.registry import full_name, load_game
from peip.testing import check_game
from peip_app.cli.new_game import new_game
from support.outside_games import small

GAME = "game: openspiel:matrix_rps\n"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(text):
    Path("game.yaml").write_text(text, "utf-8")
    return Path("game.yaml")


def test_arguments_keep_their_spelling_and_have_their_usual_types():
    lines = "{mapName: 4x4, N: 3, rate: 5e-4, slippery: no, id: '007', size: [2, 2.0], to: null}"
    assert read_game_file(written(f"{GAME}Arguments: {lines}")).given["arguments"] == {
        "mapName": "4x4",
        "N": 3,
        "rate": 0.0005,
        "slippery": False,
        "id": "007",
        "size": [2, 2.0],
        "to": None,
    }


def test_a_script_is_found_from_the_files_folder():
    Path("games").mkdir()
    file = written("game: gym:mine.py:make\nredraw: mine.py:redraw").rename("games/game.yaml")
    read = read_game_file(file)
    assert read.source.target == f"{Path('games/mine.py').absolute()}:make"
    assert read.given["redraw"] == f"{Path('games/mine.py').absolute()}:redraw"


def test_actions_may_be_named_and_only_the_task_is_in_the_hash():
    plain = load_game(str(written(GAME)))
    text = f"{GAME}action_names: rock, paper, scissors\nkeys: {{left + space: Paper, r: '0'}}\n"
    game = load_game(str(written(text)))
    assert game.definition.settings.keys == {"Left+Space": 1, "R": 0}
    assert game.settings_hash == plain.settings_hash
    assert load_game(str(written(f"{text}do_nothing: rock"))).settings_hash != plain.settings_hash
    Path("game.yaml").unlink()
    assert load_game(full_name(game)).definition == game.definition


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tick_rate: 5", ":1: it names no game"),
        ("game: duel", ":1: .* must start with one of gym:"),
        (f"{GAME}version: 2", ":2: .* upgrade PEIP Arena"),
        (f"{GAME}tickrate: 5", ':2: .* did you mean "tick_rate"'),
        (f"{GAME}tick_rate: 2.5", ":2: .* a whole number from 1 to 240 Hz, or write turns"),
        (f"{GAME}person: [rendr]", ':2: .* did you mean "render"'),
        (f"{GAME}arguments:\n  render_mode: human", ":3: leave out render_mode"),
        (f"{GAME}arguments: {{n: 1e999}}", ":2: .* not a number"),
        (f"{GAME}action_names: [a, b]", ":2: action_names has 2 names for 3 actions"),
        (f"{GAME}do_nothing: 3", ":2: an action is a whole number from 0 to 2, not 3"),
        (f"{GAME}keys:\n  A: 1\n  Lefft: 1", ':4: unknown key "Lefft"'),
        (f"{GAME}keys:\n  A: 1\n  P: 1", ":4: the key P pauses"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(BadInput, match=f"^game.yaml{message}"):
        load_game(str(written(text)))


@given(
    key=st.sampled_from(
        ["arguments", "keys", "person", "agent", "tick_rate", "do_nothing", "goal"]
    ),
    value=st.text("ab1.e-_:,[]{}'~ &*\n", max_size=14),
)
def test_any_value_is_read_or_refused_with_its_place(key, value):
    try:
        read_game_file(written(f"{GAME}{key}: {value}"))
    except BadInput as error:
        assert str(error).startswith("game.yaml:")  # noqa: PT017


def test_the_one_action_with_no_key_is_what_letting_go_does():
    game = load_game(str(written(f"{GAME}tick_rate: 5\nkeys: {{Left: 0, Right: 2}}")))
    assert game.definition.settings.do_nothing == 1


def test_a_games_code_is_the_same_with_windows_line_ends():
    Path("mine.py").write_bytes(b"import helper\n")
    Path("helper.py").write_bytes(b"prize = 1\n")
    before = version_of_game(script := Path("mine.py").absolute())
    for file in Path().glob("*.py"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert version_of_game(script) == before
    Path("helper.py").write_bytes(b"prize = 2\n")
    assert version_of_game(script) != before


def test_the_starter_file_gives_the_same_game_with_its_defaults_written_out():
    new_game(Path("sub/mine"), small("Corridor"))
    text = (file := Path("sub/mine.yaml")).read_text("utf-8")
    file.write_text(text.replace("\n#", "\n"), "utf-8")
    assert "\ntick_rate: 10\n" in file.read_text("utf-8")
    assert load_game(str(file)).definition == load_game(small("Corridor")).definition
    with pytest.raises(BadInput, match="exists already"):
        new_game(file)


def test_the_starter_package_holds_a_game_that_keeps_the_contract(monkeypatch):
    new_game(Path("Five doors"), native=True)
    monkeypatch.syspath_prepend("Five doors")
    check_game(game := importlib.import_module("five_doors").MyGame())
    assert f'{game.name} = "five_doors:MyGame"' in Path("Five doors/pyproject.toml").read_text()
    with pytest.raises(BadInput, match='"random" is taken'):
        new_game(Path("random"), native=True)
