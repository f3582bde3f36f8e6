from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLabel

from peip_app import theme
from peip_app.study.question_pages import QuestionsPage
from peip_app.study.step_pages import page_for
from peip_app.study.visit_window import STOP_KEY, VisitWindow
from peip_lab.live.session import Phase
from peip_lab.scores.baseline import baseline_for
from peip_lab.studies import steps
from peip_lab.studies.analysis import key_of
from peip_lab.studies.design import ConsentItem, Question
from peip_lab.studies.records import Record, records_of
from support.studies import NAME, designed, enrol, play_step
from support.window import HeardSpeaker

DESIGN = """
study:
  participants: 2
  consent: Scripts consent to anything.
  rules: {match_ticks: 12}
  scored: {matches: 2, opponent: idle}
"""
AGREEMENT = ["strongly disagree", "disagree", "somewhat disagree", "neither agree nor disagree"]
AGREEMENT += ["somewhat agree", "agree", "strongly agree"]


@pytest.fixture
def show(qtbot, qapp):
    theme.apply(qapp)

    def show(widget):
        qtbot.addWidget(widget)
        widget.resize(1366, 768)
        with qtbot.waitActive(widget):
            widget.show()
            widget.activateWindow()
        widget.answers_given = []
        if hasattr(widget, "done"):
            widget.done.connect(widget.answers_given.append)
        return widget

    return show


def visible_text(widget):
    return [each.text() for each in widget.findChildren(QLabel) if each.isVisible()]


def test_consent_needs_each_required_item_and_none_is_ticked_beforehand(show, qtbot):
    items = [ConsentItem("a", "<b>R&D</b>"), ConsentItem("b", "Share", required=False)]
    page = show(page_for(steps.AskConsent("", "Text", items), None))
    page.buttons[0].click()
    assert (page.answers_given, "must agree" in page.problem.text()) == ([], True)
    (caption,) = [each for each in page.findChildren(QLabel) if each.text() == "<b>R&D</b>"]
    assert caption.textFormat() == Qt.TextFormat.PlainText
    qtbot.mouseClick(caption, Qt.MouseButton.LeftButton)
    page.buttons[0].click()
    assert page.answers_given == [{"a"}]


def test_a_page_of_questions_waits_for_what_is_required_and_says_what_is_wrong(show):
    questions = [
        Question("age", "Age?", type="number", least=1, most=120),
        Question("hand", "Hand?", ["left", "right"], required=True),
        Question("kinds", "Kinds?", ["a", "b", "c"], "many"),
    ]
    page = show(QuestionsPage("", "", questions))
    page.fields["age"].typed.setText("250")
    page.buttons[0].click()
    assert page.answers_given == []
    assert {"Please give a number from 1 to 120.", "Please answer this one."} <= {
        *visible_text(page)
    }
    page.fields["age"].typed.setText("25")
    for name, index in (("hand", 1), ("kinds", 0), ("kinds", 2)):
        page.fields[name].options.button(index).click()
    page.buttons[0].click()
    assert page.answers_given == [{"age": "25", "hand": "right", "kinds": ["a", "c"]}]


@pytest.mark.parametrize(("most", "anchors"), [(7, AGREEMENT), (7, AGREEMENT[::6]), (11, [])])
def test_a_scales_points_are_evenly_spaced_on_one_row(show, most, anchors):
    question = Question("s", "?", type="scale", least=1, most=most, anchors=anchors)
    page = show(QuestionsPage("", "", [question]))
    points = [each.mapTo(page, QPoint()) for each in page.fields["s"].options.buttons()]
    gaps = [after.x() - before.x() for before, after in pairwise(points[:9])]
    assert (len(points), len({point.y() for point in points})) == (most, 1)
    assert max(gaps) - min(gaps) <= 2
    assert set(anchors) <= set(visible_text(page))


def test_a_sound_must_be_played_before_its_side_can_be_given(show):
    speaker, pans = HeardSpeaker(), []
    speaker.volume, speaker.play = 0.5, lambda cues: pans.extend(cue.pan for cue in cues)
    page = show(page_for(steps.AskSoundSides(["right", "left"], False), speaker))
    for choice in (2, 1):
        page.buttons[0].click()
        page.play.click()
        page.buttons[choice].click()
    assert (pans, page.answers_given) == ([1, -1], [["right", None]])


def test_stopping_in_a_match_pauses_it_gives_the_code_and_can_be_undone(show, qtbot):
    catalogue = designed(DESIGN)
    window = show(VisitWindow(catalogue.store, HeardSpeaker(), NAME, pilot=False, site="lab 2"))
    for answer in (set(), "P01", None):
        assert window.stop_button.isVisible()
        window.page.done.emit(answer)
    session, (record,) = window.match_screen.session, records_of(catalogue.store, NAME)
    assert (window.stop_button.isVisible(), record.attempts[0].station.site) == (True, "lab 2")
    qtbot.keySequence(window, QKeySequence(STOP_KEY))
    assert (session.phase, record.participant.code in visible_text(window)) == (Phase.PAUSED, True)
    window.stop_page.buttons[0].click()
    assert (window.match_screen.isVisible(), window.match_screen.session) == (True, session)
    qtbot.keySequence(window, QKeySequence(STOP_KEY))
    window.stop_page.buttons[1].click()
    assert (window.isVisible(), window.match_screen.session) == (False, None)


def test_whoever_stops_for_good_is_debriefed_and_cannot_go_on_knowing_it(show, qtbot):
    store = designed(f"{DESIGN}  debrief: It was a trick.").store
    window = show(VisitWindow(store, HeardSpeaker(), NAME, pilot=False))
    for answer in (set(), "P01", None):
        window.page.done.emit(answer)
    qtbot.keySequence(window, QKeySequence(STOP_KEY))
    window.stop_page.buttons[2].click()
    assert ("It was a trick." in visible_text(window), window.match_screen.session) == (True, None)
    window.page.buttons[0].click()
    assert not window.isVisible()
    again = show(VisitWindow(store, HeardSpeaker(), NAME, pilot=False))
    for answer in (set(), "P01", True):
        again.page.done.emit(answer)
    assert any("already finished" in text for text in visible_text(again))


def test_the_baseline_follows_each_match(qtbot, monkeypatch):
    monkeypatch.setattr(Record, "synthetic", False)  # or no script would reach a baseline
    visit = enrol(catalogue := designed(DESIGN), "P01")
    qtbot.addWidget(window := VisitWindow(catalogue.store, HeardSpeaker(), NAME, pilot=False))
    play_step(catalogue, visit, score=3)
    window.match_screen.ended.emit()
    key = key_of(visit.study, visit.study.design.scored[0])
    assert baseline_for(catalogue.store, key).scores == {"0": [3]}


def test_a_typed_answer_needs_no_mouse_and_a_stray_enter_skips_nothing(show, qtbot):
    page = show(QuestionsPage("", "", [Question("age", "?", type="number")]))
    page.setFocus()
    qtbot.keyClick(page.focusWidget(), Qt.Key.Key_Return)
    assert page.answers_given == []
    qtbot.keyClicks(page.focusWidget(), "30")
    qtbot.keyClick(page.focusWidget(), Qt.Key.Key_Return)
    assert page.answers_given == [{"age": "30"}]
