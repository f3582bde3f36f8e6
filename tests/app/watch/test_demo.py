import time

import pytest
from PySide6.QtCore import Qt

from peip.narrator import Inference
from peip_app import theme
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.watch.demo import Demo
from peip_lab.storage.store import Store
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
        if demo.tour_screen.live.sessions:
            clock.now += 0.1
            demo.tour_screen.live.frame()
            time.sleep(0.002)  # for an agent's process
        if (now := (demo.tour_screen.heading.text(), demo.tour_screen.caption.text())) not in said[
            -1:
        ]:
            said.append(now)
    return said


def test_the_tour_goes_through_every_scene_and_begins_again_and_stores_nothing(
    open_demo, clock, monkeypatch
):
    lucky = Inference(20, "It was lucky", [(20, "a clue")] * 5, certainty=0.1)
    sure = Inference(50, "It was sure", [(20, "a sound"), (10, "a well"), (50, "its odds")], 0.9)
    monkeypatch.setattr(
        IndexedReplay, "inferences", lambda indexed, seat: [lucky, sure]
    )  # the rounds are too short
    said = said_until(open_demo("scout"), clock, lambda said: said[0] in said[1:])
    assert list(dict.fromkeys(heading for heading, _ in said)) == [
        OPENING,
        "How did it know?",
        "The same agent, as an oracle",
        "And this one?",
        "Thought, or speed?",
        "Change the terms while it plays",
        "The blind test",
    ]
    first = next(caption for heading, caption in said if heading == "How did it know?")
    assert first == "It was sure\n0.5 s before: a sound\nits odds"
    assert Store().results() == []


def test_a_presenter_can_hold_the_tour_and_skip_either_way(open_demo, clock, qtbot):
    demo = open_demo("peip_agents.duel.scout:Scout")  # in a process of its own, as on the day
    demo.poll()
    match = demo.tour_screen.live.sessions[0].match
    said_until(demo, clock, lambda said: match.tick > 0)
    qtbot.keyClick(demo, Qt.Key.Key_P)
    held_at = match.tick
    clock.now += 0.2
    qtbot.wait(50)
    assert match.tick == held_at
    qtbot.keyClick(demo, Qt.Key.Key_P)
    said_until(demo, clock, lambda said: match.tick > held_at)
    assert not match.forfeits
    for key, heading in (
        (Qt.Key.Key_PageDown, "The same agent, as an oracle"),
        (Qt.Key.Key_PageUp, OPENING),
    ):
        qtbot.keyClick(demo, key)
        demo.poll()
        assert demo.tour_screen.heading.text() == heading


def test_a_replays_own_keys_hand_over_while_a_replay_is_shown(open_demo, qtbot):
    demo = open_demo("scout")
    demo.tour_screen.switch_to(demo.tour_screen.viewer)
    demo.activateWindow()
    qtbot.waitUntil(demo.hasFocus)
    for key in Qt.Key.Key_Space, Qt.Key.Key_Comma:
        demo.tour()
        qtbot.keyClick(demo, key)
        assert demo.match_screen.isVisible()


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
    assert demo.tour_screen.caption.isVisible()
    assert "gone.py" in demo.tour_screen.caption.text()


def test_a_key_hands_over_and_the_tour_returns_when_no_one_plays(open_demo, qtbot, monkeypatch):
    demo = open_demo("scout")
    demo.poll()
    qtbot.keyClick(demo, Qt.Key.Key_X)
    demo.poll()
    assert (demo.match_screen.isVisible(), demo.tour_screen.live.sessions) == (True, [])
    assert demo.match_screen.session.plan.purpose.name == "demo"
    monkeypatch.setattr(demo.match_screen, "untouched_for", lambda: 21)
    demo.poll()
    assert (demo.tour_screen.live.isVisible(), demo.match_screen.session) == (True, None)
