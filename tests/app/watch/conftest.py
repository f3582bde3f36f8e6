from functools import partial

import psutil
import pytest

from peip import lineup
from peip_app.watch import spectator_screen
from peip_app.window import match_screen
from peip_lab.live.session import Session
from support.matches import Clock
from support.window import shown_window


@pytest.fixture
def clock(monkeypatch):
    """Every match runs on it. Afterwards, no process may be left."""
    clock = Clock()
    for screen in (spectator_screen, match_screen):
        monkeypatch.setattr(screen, "Session", partial(Session, clock=clock))
    yield clock
    assert psutil.Process().children() == []


@pytest.fixture(autouse=True)
def built_in_agents_run_in_process(monkeypatch):
    """So that they start at once, and answer the same however busy the machine is."""
    hire = lineup.hire

    def hire_here(game, name, limits, isolation, live):
        return hire(game, name, limits, isolation, live and ":" in name)

    monkeypatch.setattr(lineup, "hire", hire_here)


@pytest.fixture
def window(qapp, clock):
    yield from shown_window(qapp)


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
