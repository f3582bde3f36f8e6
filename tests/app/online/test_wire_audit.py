import json

import pytest
from typer.testing import CliRunner

import peip
from peip.encoding import encode
from peip.errors import BadInput
from peip.scene import Text
from peip_app.cli import app
from peip_app.online.match_stream import MatchStream
from peip_app.online.scene_writer import SceneWriter


@pytest.fixture(autouse=True)
def short_pairs(monkeypatch):
    monkeypatch.setattr("peip.audit.pair.LONGEST_SECONDS", 1)


def audit(game, pairs):
    done = CliRunner().invoke(app, ["audit", game, "--wire", "--pairs", str(pairs), "--json"])
    return done.exit_code, json.loads(done.stdout)


@pytest.mark.parametrize(("game", "pairs"), [("duel", 2), ("keris", 8)])
def test_the_wire_is_clean(game, pairs):
    status, report = audit(game, pairs)
    assert (status, report["leaks"], report["faults"]) == (0, [], [])
    assert report["observations"] > pairs


@pytest.mark.parametrize(("game", "message"), [("duel", "frame"), ("keris", "stage")])
def test_a_leak_planted_in_what_a_browser_is_sent_is_caught(game, message, monkeypatch):
    honest = getattr(MatchStream, message)

    def leaky(stream, *arguments):
        sent = json.loads(honest(stream, *arguments) or "{}")
        mark = SceneWriter(print).write([Text(stream._match.state_hash(), 0, 0, 1, opacity=0)])
        return encode(sent | {"marks": mark})

    monkeypatch.setattr(MatchStream, message, leaky)
    status, report = audit(game, 1)
    assert status == 1
    assert all(each["surfaced"].startswith(f"wire.{message}") for each in report["leaks"])
    assert report["leaks"]


@pytest.mark.parametrize("tap", ["wire", "pixels"])
def test_the_audit_of_an_outside_game_does_not_pretend_to_tap_it(tap):
    pytest.importorskip("gymnasium")
    with pytest.raises(BadInput, match=f"leave out {tap}"):
        peip.run_audit("gym:CartPole-v1", pairs=1, **{tap: True})
