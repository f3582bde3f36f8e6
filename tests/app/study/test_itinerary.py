"""The order of a visit, with a stand-in for each match that the window would run."""

import pytest

from peip.errors import BadInput
from peip_app.study.itinerary import itinerary
from peip_app.study.pages import ConsentPage, PseudonymPage
from peip_app.study.visit_window import VisitWindow
from peip_lab.live.plan import Plan
from peip_lab.scores.baseline import baseline_for
from peip_lab.studies.analysis import key_of
from peip_lab.studies.records import Record
from peip_lab.studies.visit import Visit
from support.studies import NAME, designed, enrol, play_step
from support.window import HeardSpeaker

DESIGN = """
study:
  participants: 2
  consent: Scripts consent to anything.
  rules: {match_ticks: 12}
  tutorial: yes
  practice: {matches: 1, opponent: idle}
  scored: {matches: 3, opponent: idle}
  break_every: 2
  exclude: {pauses: 2}
"""
pytestmark = pytest.mark.usefixtures("qapp")


def walk(play, pilot=False):
    """Yields each page, and the purpose of each match. `play` stands in for a match."""
    catalogue = designed(DESIGN)
    steps, answer = itinerary(catalogue, study := catalogue.runnable(NAME), pilot), None
    while True:
        try:
            step = steps.send(answer)
        except StopIteration:
            return
        yield step.purpose.name if isinstance(step, Plan) else step
        answer = {ConsentPage: 0, PseudonymPage: "P01"}.get(type(step), True)
        if isinstance(step, Plan) and step.purpose.name == "study":
            visit = Visit.known(catalogue, study, "P01")
            visit.begin = lambda _, plan=step: (plan.seed.text, plan.match_id)  # it has begun
            answer = play(catalogue, visit)


def finishing(catalogue, visit):
    play_step(catalogue, visit, pauses=3)
    return True


def test_the_tutorial_and_practice_come_first_and_a_break_between_scored_matches():
    titles = [each if isinstance(each, str) else each.title.text() for each in walk(finishing)]
    assert titles[2:] == [
        *("tutorial", "Practice 1 of 1", "study", "Match 1 of 3", "study", "Match 2 of 3"),
        *("study", "A short break", "Match 3 of 3", "study", "Thank you"),
    ]


def test_a_pilot_shows_each_matchs_flags():
    texts = [each.text.text() for each in walk(finishing, pilot=True) if not isinstance(each, str)]
    assert texts.count("A scored match like this would be left out, for pauses.") == 4


@pytest.mark.parametrize(("whole", "message"), [(True, "not be stored"), (False, "keeps failing")])
def test_a_match_is_not_offered_for_ever(whole, message):
    with pytest.raises(BadInput, match=message):
        list(zip(range(20), walk(lambda *_: whole), strict=False))


def test_the_baseline_follows_each_match(qtbot, monkeypatch):
    monkeypatch.setattr(Record, "synthetic", False)  # or no script would reach a baseline
    visit = enrol(catalogue := designed(DESIGN), "P01")
    qtbot.addWidget(window := VisitWindow(catalogue.store, HeardSpeaker(), NAME, pilot=False))
    for _ in range(2):
        play_step(catalogue, visit, score=3)
    window.match_screen.ended.emit()
    key = key_of(visit.study, visit.study.design.scored[0])
    assert baseline_for(catalogue.store, key).scores == {"0": [3]}
