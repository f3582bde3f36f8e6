import time
from functools import partial

import pytest
from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QKeyEvent

from peip.narrator import Inference
from peip.scene import Disc
from peip_app import theme
from peip_app.audience import screens
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.watch import tour
from peip_app.watch.demo import Demo
from peip_app.watch.evidence import clearest, steps
from peip_app.window.picture import Picture
from peip_lab.scores.human_scale import OwnScale
from peip_lab.storage.store import Store
from support.outside import raw_agent
from support.window import HeardSpeaker, dispose, french_key

OPENING, FIREWALL = "When a computer beats you at a game", "It sees only what a player would"
TOLD, LIMITS = "Now it is told the answer", "It does only what a player could"
MODES, VOTE = "Thought, or speed?", "Did it work it out, or was it told?"
MARK = [Disc(0, 0, 1, (0, 0, 0))]
LUCKY = Inference(
    20, "Was lucky", [(10, "A clue."), (20, "9%.")], 0.09, "luck", [MARK] * 2, (), 600
)
SURE = Inference(
    70,
    "Was sure",
    [(66, "A sound."), (30, "Not drawn."), (10, "A well."), (70, "Its odds.")],
    0.9,
    "inferred",
    [MARK, (), MARK, MARK],
    unseen_for=120,
)


@pytest.fixture
def open_demo(qapp, clock):
    theme.apply(qapp)
    demos = []

    def open_demo(agent, chapter=0):
        demos.append(demo := Demo(Store(), HeardSpeaker(), agent, pace=30))
        demo._clock.stop()  # the test polls it
        demo.show()
        demo.tour(chapter)
        return demo

    yield open_demo
    for demo in demos:
        dispose(demo)


def said_until(demo, clock, done):
    """Runs the tour. Returns each heading with its caption, in order."""
    said, deadline, screen = [], time.monotonic() + 60, demo.tour_screen
    while True:
        if (now := (screen.heading.text(), screen.caption.text())) not in said[-1:]:
            said.append(now)
        if done(said):
            return said
        assert time.monotonic() < deadline, said
        demo.poll()
        if screen.live.sessions:
            clock.now += 0.1
            screen.live.frame()
            time.sleep(0.002)  # for an agent's process


def reaching(heading):
    return lambda said: said[-1][0] == heading


def test_the_tour_goes_through_every_scene_and_begins_again_and_stores_nothing(
    open_demo, clock, monkeypatch
):
    # The rounds are too short for any of their own.
    monkeypatch.setattr(IndexedReplay, "inferences", lambda indexed, seat: [LUCKY, SURE])
    demo = open_demo("scout")
    said = said_until(demo, clock, lambda said: said[0] in said[1:])
    assert list(dict.fromkeys(heading for heading, _ in said)) == [
        OPENING,
        FIREWALL,
        "How did it know?",
        TOLD,
        "What it was told",
        LIMITS,
        MODES,
        "Where the two matches differ",
        "One match proves nothing",
        "Is it better than people?",
        "Your turn: can you tell?",
        VOTE,
        "The Player-Equivalent Interface Principle",
    ]
    assert not [caption for _, caption in said if "lucky" in caption]
    finding = demo.tour_screen.chart.content
    assert (finding.figure, finding.source) == (None, "To make one: peip lab compare scout")
    assert Store().results() == []


def test_a_moment_is_told_clue_by_clue_and_never_without_a_clue_or_from_luck():
    clueless = Inference(300, "Knew", [(300, "Nothing."), (300, "99%")], 1, "inferred", [(), MARK])
    silent = Inference(400, "Hit", [(390, "A clue."), (400, "?")], 0, "unknown", [MARK, ()])
    assert clearest([LUCKY, SURE, clueless, silent], 60, 4) == [SURE]
    words = [step.words for step in steps(SURE, 60)]
    assert words[:3] == ["1 s before: A well.", "A sound.", "Its odds."]
    assert words[3].startswith("Was sure.")


def test_a_round_with_only_luck_says_so_and_one_more_is_played(open_demo, clock, monkeypatch):
    monkeypatch.setattr(IndexedReplay, "inferences", lambda indexed, seat: [LUCKY])
    said = said_until(open_demo("tactician", 1), clock, reaching(TOLD))
    luck = "Its shots in the dark may have been luck in this round, and luck is no evidence."
    again = "So here is one more round, on a new map."
    assert said[-4:-1] == [(FIREWALL, luck), (FIREWALL, again), (FIREWALL, luck)]


def test_a_limit_that_is_moved_is_not_shown_as_broken(open_demo, clock):
    demo, shown = open_demo("scout", 3), set()

    def note(said):
        figures = demo.tour_screen.stage.columns[1].strip.content
        assert (figures.reaction_ms or 1e9) >= figures.reaction_floor
        assert figures.apm <= figures.apm_cap
        shown.add((figures.reaction_floor, figures.apm_cap))
        return said[-1][0] != LIMITS or not demo.tour_screen.live.sessions

    said_until(demo, clock, note)
    assert shown == {(250, 264), (1000, 264), (250, 24)}


def test_people_are_drawn_on_the_scale_once_there_are_any(open_demo, monkeypatch):
    screen = open_demo("scout", 5).tour_screen
    assert screen.page is screen.points
    scale = OwnScale("scout", [], 0, 0, [], [], people=[1.0, 2.0, 4.0])
    monkeypatch.setattr(tour, "own_scale", lambda store, game: scale)
    screen = open_demo("scout", 5).tour_screen
    assert (screen.scale.isVisible(), screen.scale.content.scores) == (True, (1, 2, 4))


@pytest.mark.parametrize(("presenter", "seconds"), [(False, 30), (True, 300)])
def test_the_vote_waits_for_a_presenter_but_not_for_ever(
    open_demo, clock, qtbot, presenter, seconds
):
    demo = open_demo("scout", 6)
    for _ in range(2 * presenter):
        qtbot.keyClick(demo, Qt.Key.Key_P)
    said_until(demo, clock, reaching(VOTE))
    polls = 0
    while not demo.tour_screen.answer.isVisible():
        demo.poll()
        polls += 1
    assert polls == pytest.approx(10 * seconds, abs=2)
    assert demo.tour_screen.answer.verdict.text() == ""


def test_the_halls_vote_is_judged(open_demo, clock, qtbot):
    demo = open_demo("scout", 6)
    knew = bool(demo.tour_screen.live.sessions[0].match.seats[0].profile.grants)
    said_until(demo, clock, reaching(VOTE))
    for modifier in (Qt.Key.Key_Shift, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_AltGr):
        demo.keyPressEvent(QKeyEvent(QEvent.Type.KeyPress, modifier, Qt.KeyboardModifier(0)))
        demo.poll()
    assert demo.tour_screen.ballot.isVisible()
    demo.keyPressEvent(french_key("É", place="2"))
    demo.poll()
    answer = demo.tour_screen.answer
    expected = ("Right!", "It was told") if knew else ("Fooled!", "It worked it out")
    assert (answer.verdict.text(), answer.title.text()) == expected


def test_a_presenter_can_hold_the_tour_and_skip_either_way(open_demo, clock, qtbot):
    demo = open_demo("peip_agents.duel.scout:Scout", 1)  # in a process of its own, as on the day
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
    for key, heading in (Qt.Key.Key_N, TOLD), (Qt.Key.Key_PageUp, FIREWALL):
        qtbot.keyClick(demo, key)
        assert demo.tour_screen.heading.text() == heading


def test_page_down_in_a_round_goes_on_to_its_result(open_demo, clock, qtbot):
    demo = open_demo("scout", 6)
    watched = demo.tour_screen.live.sessions[0].match
    assert "YOU can always see" in demo.tour_screen.stage.columns[0].subtitle.text()
    qtbot.keyClick(demo, Qt.Key.Key_PageDown)
    said_until(demo, clock, reaching(VOTE))
    assert not watched.over


def test_an_agent_that_crashes_is_named_and_the_tour_goes_on(open_demo, clock, tmp_path):
    demo = open_demo(raw_agent(tmp_path / "agent", "def begin(message): sys.exit(3)"))
    said = said_until(demo, clock, reaching("Is it better than people?"))
    stopped = [heading for heading, caption in said if " forfeited: " in caption]
    assert stopped == [FIREWALL, TOLD, LIMITS, MODES]


def test_an_agent_whose_file_has_gone_is_named_on_the_screen(open_demo, qtbot):
    demo = open_demo("gone.py:Bot")
    qtbot.keyClick(demo, Qt.Key.Key_X)
    assert demo.tour_screen.caption.isVisible()
    assert "gone.py" in demo.tour_screen.caption.text()


def test_a_key_hands_over_with_no_truth_in_sight_and_the_tour_returns_when_no_one_plays(
    open_demo, qtbot, monkeypatch
):
    demo = open_demo("scout", 1)
    qtbot.keyClick(demo, Qt.Key.Key_Space)
    demo.poll()
    assert demo.match_screen.session.plan.purpose.name == "demo"
    shown = [each.view for each in demo.findChildren(Picture) if each.isVisible()]
    assert [view.settings.audience for view in shown] == ["player"]
    assert (demo.audience.presentation, demo.hall.window.isVisible()) == (None, False)
    monkeypatch.setattr(demo.match_screen, "untouched_for", lambda: 21)
    demo.poll()
    demo.poll()
    assert (demo.tour_screen.stage.isVisible(), demo.match_screen.session) == (True, None)
    assert "stepped away" in demo.tour_screen.footer.text()


def test_a_second_screen_has_the_tour_and_then_the_audience_until_it_is_unplugged(
    open_demo, qtbot, monkeypatch
):
    one = screens.connected()
    plug = partial(monkeypatch.setattr, screens, "connected")
    plug(lambda: [*one, QRect(5000, 0, 1280, 1024)])
    demo = open_demo("scout")
    demo.poll()
    assert (demo.tour_screen.window(), demo.tour_screen.isVisible()) == (demo.hall.window, True)
    qtbot.keyClick(demo, Qt.Key.Key_X)
    demo.poll()
    assert (bool(demo.audience.presentation), demo.tour_screen.isVisible()) == (True, False)
    demo.tour()
    demo.poll()
    assert (demo.audience.presentation, demo.tour_screen.isVisible()) == (None, True)
    plug(lambda: one)
    demo.poll()
    assert (demo.tour_screen.window(), demo.tour_screen.isVisible()) == (demo, True)
    assert not demo.hall.window.isVisible()
    assert "second screen has gone" in demo.tour_screen.footer.text()
