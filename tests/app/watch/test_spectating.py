import pytest
from PySide6.QtWidgets import QLabel, QPushButton

from peip.chance import Seed
from peip.encoding import encode
from peip.errors import BadInput
from peip.records.replay import parse_replay
from peip.records.verification import verify
from peip.referee.terms import Terms
from peip.registry import load_game
from peip_app.replays.film import Film
from peip_app.replays.viewer import Viewer
from peip_app.watch import exhibition
from peip_app.watch.exhibition import Bill, Exhibition
from peip_games.duel.rules import Move
from peip_lab.storage.standings import standings_of
from peip_lab.storage.store import Store
from support.films import hired
from support.matches import HUMAN_LIKE, Scripted

DUEL = load_game("duel")


def exhibit(clock, *moves):
    """Four seconds, with the terms changed after each of the first. Returns the replay."""
    bill = Bill(DUEL, ["random", "scout"], [HUMAN_LIKE] * 2, Seed.of("1"), {"match_ticks": "240"})
    show = Exhibition(bill, False, clock)
    assert show.ready()
    show.resume()
    while not show.match.over:
        if show.match.tick >= 60:
            show.change(moves[min(show.match.tick // 60, len(moves)) - 1])
        clock.now += 1 / 60
        show.advance()
    return parse_replay(encode(show.finish()).decode(), "replay")


@pytest.fixture
def restless(monkeypatch):
    """The first agent, which acts at every observation."""
    agent = Scripted(lambda seen: Move("n" if seen.tick % 4 else "s"))
    monkeypatch.setattr(
        exhibition, "hire_child", lambda _, name, __: hired(agent if name == "random" else name)
    )
    return agent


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
    assert (seat.perturbation == "fog") == (terms.fog is not None)


def test_a_cap_that_is_lowered_and_raised_again_remembers_its_window(clock, restless):
    replay = exhibit(clock, Terms(250, 24), Terms(250, 264))
    assert replay.result.seats[0].peak_apm == 264
    assert verify(replay, DUEL).mismatch is None


def test_with_no_limit_on_reaction_nothing_is_delayed(clock, restless):
    replay = exhibit(clock, Terms(None, None))
    assert {a.effect - a.received for a in replay.actions if a.seat == 0 and a.observed > 150} == {
        1
    }


def test_a_replay_shows_the_fog_as_it_was_at_each_moment(clock, restless):
    film = Film(exhibit(clock, Terms(250, 264, 0), Terms(250, 264, 2)))
    assert film.seen[0][:-1] == restless.seen
    assert {bool(seen.grants) for seen in restless.seen} == {True, False}
    assert not film.was_shown_otherwise(0)
    assert [(tick // 60, text) for tick, text in film.landmarks() if "Fog" in text] == [
        (1, "Scripted T2: Fog: lifted (Type 2)"),
        (2, "Scripted T2: Fog: it sees 2 tiles"),
    ]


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


def test_a_match_that_cannot_be_stored_says_so_and_can_still_be_watched(window, run, monkeypatch):
    def refuse(store, replay):
        raise BadInput("the disk is full")

    monkeypatch.setattr(Store, "keep", refuse)
    tab = window.open_tab("watch")
    tab.agent.setCurrentText("scout")
    tab.start.click()
    tab.arena.shows[0].agents[0].log.add(b"its last words")
    tab.arena.shows[0].match.forfeit(0, "it crashed")
    run(tab.arena, tab.card.isVisible)
    assert any("the disk is full" in each.text() for each in tab.card.findChildren(QLabel))
    assert (Store().home / "logs" / "seat-0.log").read_text() == "its last words"
    tab.card.findChildren(QPushButton)[1].click()
    assert window.findChild(Viewer).isVisible()


def test_an_agent_that_does_not_exist_gets_a_message(window):
    tab = window.open_tab("watch")
    tab.rival.setCurrentText("nowhere.py:Bot")
    tab.start.click()
    assert tab.problem.isVisible()
    assert "nowhere.py" in tab.problem.text()
    assert tab.arena.shows == []
