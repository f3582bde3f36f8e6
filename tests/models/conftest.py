import pytest

from stand_in_model import StandIn, answer
from support.models import KEY


@pytest.fixture
def server(monkeypatch, tmp_path):
    """It does nothing in any game, until it is given another `respond`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("peip.models.caller.FIRST_PAUSE_SECONDS", 0)
    with StandIn(lambda request: answer(None), KEY) as stand_in:
        monkeypatch.setenv("OPENAI_BASE_URL", stand_in.address)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield stand_in
