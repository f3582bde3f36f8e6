import pytest

from peip.players import protocol
from peip.players.hiring import hire
from support.matches import OPEN, play
from support.outside import left_running, raw_agent


@pytest.fixture
def nothing_is_left_running():
    yield
    assert left_running() == []


@pytest.fixture
def against(tmp_path, monkeypatch):
    """Plays a short match, and returns it with the agent's log."""
    monkeypatch.setattr(protocol, "SILENCE_SECONDS", 2)

    def against(body, profile=OPEN, ticks=20):
        agent = hire("duel", raw_agent(tmp_path / "agent", body), profile.limits)
        return play([agent, "idle"], profile, match_ticks=ticks), bytes(agent.log)

    return against
