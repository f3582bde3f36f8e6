from functools import partial

import psutil
import pytest

from peip_app import theme
from peip_app.watch import arena, exhibition
from peip_app.window import live_match, match_screen
from peip_app.window.main_window import MainWindow
from peip_lab.storage.store import Store
from support.films import hired
from support.matches import Clock
from support.window import HeardSpeaker, dispose


@pytest.fixture
def clock(monkeypatch):
    """Every match runs on it. Afterwards, no process may be left."""
    clock = Clock()
    monkeypatch.setattr(arena, "Exhibition", partial(exhibition.Exhibition, clock=clock))
    monkeypatch.setattr(match_screen, "LiveMatch", partial(live_match.LiveMatch, clock=clock))
    yield clock
    assert psutil.Process().children() == []


@pytest.fixture(autouse=True)
def built_in_agents_run_in_process(monkeypatch):
    """So that they start at once, and answer the same however busy the machine is."""
    hire_child = exhibition.hire_child

    def hire(game, name, *rest, **options):
        return hire_child(game, name, *rest, **options) if ":" in name else hired(name)

    for module in (exhibition, live_match):
        monkeypatch.setattr(module, "hire_child", hire)


@pytest.fixture
def window(qapp, clock):
    theme.apply(qapp)
    window = MainWindow(Store(), HeardSpeaker())
    window.resize(1366, 768)
    window.show()
    yield window
    dispose(window)


@pytest.fixture
def run(clock):
    """Turns the clock, until a condition holds. An eighth of a second adds up with no rounding."""

    def run(screen, until):
        for _ in range(3000):
            if until():
                return
            clock.now += 1 / 8
            screen.frame()
        pytest.fail("it never came to pass")

    return run
