import pytest
from PySide6.QtWidgets import QLabel

from peip.chance import Seed
from peip.records.verification import verify
from peip.registry import load_game
from peip_app.replays.film import Film
from peip_app.watch.exhibition import Bill, Exhibition, Terms
from peip_lab.standings import standings_of
from peip_lab.store import Store
from support.matches import HUMAN_LIKE

DUEL = load_game("duel")


def exhibit(clock, terms):
    """Four seconds, with the terms changed after the first. Returns the replay."""
    bill = Bill(DUEL, ["random", "scout"], [HUMAN_LIKE] * 2, Seed.of("1"), {"match_ticks": "240"})
    show = Exhibition(bill, False, clock)
    assert show.ready()
    show.begin()
    while not show.match.over:
        if show.match.tick >= 60:
            show.change(terms)
        clock.now += 1 / 60
        show.advance()
    return show.finish()


@pytest.mark.parametrize(
    "terms",
    [Terms(1000, 264), Terms(None, None), Terms(250, 24), Terms(250, 264, 0), Terms(250, 264, 2)],
    ids=["slower", "no limits", "fewer actions", "fog lifted", "fog thickened"],
)
def test_a_match_whose_terms_were_changed_is_marked_and_replays(clock, terms):
    replay = exhibit(clock, terms)
    seat = replay.result.seats[0]
    assert (replay.result.purpose, standings_of(replay)) == ("exhibition", [])
    assert (2 in seat.privilege_types) == (terms.fog == 0)
    assert verify(replay, DUEL).mismatch is None
    assert Film(replay).was_shown_otherwise(0) == (terms.fog is not None)


def test_a_match_whose_terms_stood_is_no_exhibition(clock):
    assert exhibit(clock, Terms(250, 264)).result.purpose == "watch"


def test_a_longer_reaction_limit_holds_from_the_moment_that_it_is_set(clock):
    own = [a for a in exhibit(clock, Terms(1000, 264)).actions if a.seat == 0 and a.effect]
    assert min(a.effect - a.observed for a in own if a.observed < 58) < 30
    assert min(a.effect - a.observed for a in own if a.observed > 62) >= 60


def test_both_modes_share_a_seed_and_a_lever_moves_only_the_left_one(window, run):
    tab = window.open_tab("watch")
    tab.agent.setCurrentText("scout")
    tab.mode.setCurrentIndex(tab.mode.count() - 1)
    tab.start.click()
    left, right = (show.match for show in tab.arena.shows)
    run(tab.arena, lambda: left.tick > 10)
    assert (left.seed, left.tick) == (right.seed, right.tick)
    tab.levers.sliders[0].setValue(0)
    run(tab.arena, lambda: left.tick > 20)
    assert [picture.caption for picture in tab.arena.pictures] == [
        "scout (exhibition) vs scout",
        "scout (Open-Cognition) vs scout",
    ]


def test_a_forfeit_is_stored_and_named_on_the_card(window, run):
    tab = window.open_tab("watch")
    tab.agent.setCurrentText("scout")
    tab.start.click()
    tab.arena.shows[0].match.forfeit(0, "it crashed")
    run(tab.arena, tab.card.isVisible)
    assert "scout forfeited: it crashed" in [each.text() for each in tab.card.findChildren(QLabel)]
    assert [result.complete for result in Store().results()] == [False]


def test_an_agent_that_does_not_exist_gets_a_message(window):
    tab = window.open_tab("watch")
    tab.rival.setCurrentText("nowhere.py:Bot")
    tab.start.click()
    assert tab.problem.isVisible()
    assert "nowhere.py" in tab.problem.text()
    assert tab.arena.shows == []
