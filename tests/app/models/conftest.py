import threading

import pytest

from support.models import standing_in
from support.window import shown_window


@pytest.fixture
def server(monkeypatch, tmp_path):
    with standing_in(monkeypatch, tmp_path) as stand_in:
        yield stand_in
        for thread in threading.enumerate():  # later tests count the threads
            if thread.name == "model":
                thread.join(5)


@pytest.fixture
def window(qapp, server):
    yield from shown_window(qapp)
