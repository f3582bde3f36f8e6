"""Both systems' rules are tried on whichever this is."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peip import command_lines
from peip.command_lines import for_the_shell, join, split
from peip.players.hiring import beside


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(command_lines, "WINDOWS", True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (r"node C:\bots\bot.js", ["node", r"C:\bots\bot.js"]),
        (r'"C:\Program Files\node.exe"  bot.js', [r"C:\Program Files\node.exe", "bot.js"]),
        (r"node 'C:\my bots\bot.js' ''", ["node", r"C:\my bots\bot.js", ""]),
        (r"node C:\O'Neil\bot.js \\server\w.npz", ["node", r"C:\O'Neil\bot.js", r"\\server\w.npz"]),
        (
            r"""bot --in="C:\O'Neil b\" --say='it''s' """,
            ["bot", "--in=C:\\O'Neil b\\", "--say=it's"],
        ),
    ],
)
def test_on_windows_a_backslash_is_part_of_a_path(windows, text, words):
    assert split(text) == words


@pytest.mark.parametrize("text", ['node "bot.js', "node 'bot.js"])
def test_on_windows_an_open_quotation_is_refused(windows, text):
    with pytest.raises(ValueError, match="No closing quotation"):
        split(text)


@pytest.mark.parametrize("on_windows", [False, True])
@given(st.lists(st.text("ab \t\n\\/'\"=:é#")))
def test_any_words_come_back_as_they_were_joined(monkeypatch, on_windows, words):
    monkeypatch.setattr(command_lines, "WINDOWS", on_windows)
    assert split(join(words)) == words


def test_on_windows_a_printed_command_has_the_quotes_that_its_shells_know(windows):
    agent = "cmd:" + join(["node", r"my bots\bot.js"])
    printed = for_the_shell(["peip", r"mine\bot.py:Mine", agent, "R&D\\"])
    assert printed == r'''peip mine\bot.py:Mine "cmd:node 'my bots\bot.js'" "R&D\\"'''


def test_this_systems_shell_reads_a_printed_command_as_it_was_meant():
    words = ["cmd:node 'my bots\\bot.js'", "R&D (2)\\", ""]
    command = for_the_shell([sys.executable, "-c", "import sys; print(sys.argv[1:])", *words])
    assert subprocess.check_output(command, shell=True, text=True).strip() == str(words)


@pytest.mark.parametrize("on_windows", sorted({True, command_lines.WINDOWS}))
def test_a_script_beside_a_file_gets_its_whole_path_once(monkeypatch, tmp_path, on_windows):
    monkeypatch.setattr(command_lines, "WINDOWS", on_windows)
    (folder := tmp_path / "O'Neil's bots").mkdir()
    (folder / "bot.js").touch()
    whole = beside("cmd:node bot.js --fast", folder)
    assert split(whole.removeprefix("cmd:")) == ["node", str(folder / "bot.js"), "--fast"]
    assert beside(whole, tmp_path) == whole
