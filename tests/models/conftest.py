import pytest

from support.models import standing_in


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.setattr("peip.models.caller.FIRST_PAUSE_SECONDS", 0)
    with standing_in(monkeypatch, tmp_path) as stand_in:
        yield stand_in
