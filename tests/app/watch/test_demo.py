import time

import pytest
from PySide6.QtCore import Qt

from peip_app import theme
from peip_app.watch.demo import Demo
from peip_lab.store import Store
from support.outside import raw_agent
from support.window import HeardSpeaker, dispose

OPENING = "Did it guess, or did it know?"
STOPPED = "An agent stopped, so that round is over."


@pytest.fixture
def open_demo(qapp, clock):
    theme.apply(qapp)
    demos = []

    def open_demo(agent):
        demos.append(demo := Demo(Store(), HeardSpeaker(), agent, pace=30))
        demo.show()
        return demo

    yield open_demo
    for demo in demos:
        dispose(demo)


def said_until(demo, clock, done):
    """Runs the tour. Returns each heading with its caption, in order."""
    said, deadline = [], time.monotonic() + 60
    while not (said and done(said)):
        assert time.monotonic() < deadline, said
        demo.poll()
        if demo.arena.shows:
            clock.now += 0.1
            demo.arena.frame()
            time.sleep(0.002)  # for an agent's process
        if (now := (demo.heading.text(), demo.caption.text())) not in said[-1:]:
            said.append(now)
    return said


def test_the_tour_goes_through_every_scene_and_begins_again_and_stores_nothing(open_demo, clock):
    said = said_until(open_demo("scout"), clock, lambda said: said[0] in said[1:])
    assert list(dict.fromkeys(heading for heading, _ in said)) == [
        OPENING,
        "The same agent, as an oracle",
        "Thought, or speed?",
        "Change the terms while it plays",
        "The blind test",
    ]
    assert Store().results() == []


def test_an_agent_that_crashes_ends_its_round_and_the_tour_goes_on(open_demo, clock, tmp_path):
    demo = open_demo(raw_agent(tmp_path / "agent", "def begin(message): sys.exit(3)"))
    said = said_until(demo, clock, lambda said: said[-1][0] == "The blind test")
    assert [heading for heading, caption in said if caption == STOPPED] == [
        OPENING,
        "The same agent, as an oracle",
        "Thought, or speed?",
        "Change the terms while it plays",
    ]


def test_an_agent_whose_file_has_gone_is_named_on_the_screen(open_demo, qtbot):
    demo = open_demo("gone.py:Bot")
    qtbot.keyClick(demo, Qt.Key.Key_X)
    assert demo.caption.isVisible()
    assert "gone.py" in demo.caption.text()


def test_a_key_hands_over_and_the_tour_returns_when_no_one_plays(open_demo, qtbot, monkeypatch):
    demo = open_demo("scout")
    demo.poll()
    qtbot.keyClick(demo, Qt.Key.Key_X)
    demo.poll()
    assert (demo.match_screen.isVisible(), demo.arena.shows) == (True, [])
    assert demo.match_screen.live.plan.purpose == "demo"
    monkeypatch.setattr(demo.match_screen, "untouched_for", lambda: 21)
    demo.poll()
    assert (demo.arena.isVisible(), demo.match_screen.live) == (True, None)
