import threading

import pytest

from peip_app import theme
from peip_app.window.main_window import MainWindow
from peip_lab.storage.store import Store
from stand_in_model import StandIn, answer
from support.models import KEY
from support.window import HeardSpeaker, dispose


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with StandIn(lambda request: answer(None), KEY) as stand_in:
        monkeypatch.setenv("OPENAI_BASE_URL", stand_in.address)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield stand_in
        for thread in threading.enumerate():  # later tests count the threads
            if thread.name == "model":
                thread.join(5)


@pytest.fixture
def window(qapp, server):
    theme.apply(qapp)
    window = MainWindow(Store(), HeardSpeaker())
    window.resize(1366, 768)
    window.show()
    yield window
    dispose(window)
