"""What the commands print for a game of one seat."""

from peip.command_lines import split
from peip.records.recording import record
from peip_app.cli.agents import new_agent
from peip_app.cli.match import _print_refusals
from peip_games.keris.rules import Plan
from support.keris import play
from support.matches import Scripted, peip


def test_the_command_that_is_suggested_for_a_new_agent_works(tmp_path, capsys):
    new_agent(tmp_path / "bot.py", game="keris")
    (command,) = capsys.readouterr().out.splitlines()[1:]
    assert peip(*split(command)[1:]).returncode == 0


def test_rejections_that_are_not_listed_are_counted(capsys, monkeypatch):
    monkeypatch.setattr("peip_app.cli.match._REFUSALS_SHOWN", 1)
    bad = [Plan(farm=-1), Plan(farm=-1), Plan(farm=99)]
    _print_refusals(record(play(Scripted(lambda seen: bad.pop() if bad else Plan())), "match"))
    listed, rest = capsys.readouterr().out.splitlines()
    assert listed.startswith("seat 0: 2 rejected")
    assert rest.startswith("and 1 more")
