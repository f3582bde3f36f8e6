import pytest
from PySide6.QtWidgets import QLabel, QPushButton

from peip.errors import BadInput
from peip.records.verification import verify
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.replays.viewer import Viewer
from peip_lab.storage.store import Store


@pytest.mark.parametrize(
    ("game", "caption"),
    [
        ("keris", "steward (Human-Like)"),
        ("guessing", "random #0 (Human-Like) vs random #1 vs random #2"),
    ],
)
def test_any_game_is_watched_to_its_end_and_stored(install_here, window, run, game, caption):
    install_here()
    tab = window.open_tab("watch")
    tab.form.game.setCurrentText(game)
    tab.start.click()
    tab.live.frame()
    assert [picture.caption for picture in tab.live.pictures] == [caption]
    assert [slider.isVisible() for slider in tab.terms.sliders] == [False, False, True]
    run(tab.live, tab.card.isVisible)
    (result,) = Store().results()
    assert (result.game, result.purpose, result.complete) == (game, "watch", True)
    assert verify(Store().replay(result.id)).mismatch is None


def test_a_replay_lists_each_move_of_a_lever(window, run):
    tab = window.open_tab("watch")
    tab.form.agent.setCurrentText("scout")
    tab.start.click()
    match = tab.live.sessions[0].match
    for second, stop in ((1, 0), (2, 3)):
        run(tab.live, lambda second=second: match.tick >= 60 * second)
        tab.terms.sliders[2].setValue(stop)
    run(tab.live, lambda: match.tick >= 180)
    match.forfeit(1, "it crashed")
    run(tab.live, tab.card.isVisible)
    indexed = IndexedReplay(Store().replay(Store().results()[0].id))
    assert {bool(seen.grants) for seen in indexed.seen[0]} == {True, False}
    assert [(tick // 60, text) for tick, text in indexed.events() if "Fog" in text] == [
        (1, "scout (told secrets): Fog: lifted (a privilege)"),
        (2, "scout (told secrets): Fog: sight radius (tiles) = 2"),
    ]


def test_both_modes_share_a_seed_and_a_lever_moves_only_the_left_one(window, run):
    tab = window.open_tab("watch")
    tab.form.agent.setCurrentText("scout")
    tab.form.mode.setCurrentIndex(tab.form.mode.count() - 1)
    tab.start.click()
    left, right = (show.match for show in tab.live.sessions)
    run(tab.live, lambda: left.tick > 10)
    assert (left.seed, left.tick) == (right.seed, right.tick)
    tab.terms.sliders[0].setValue(0)
    run(tab.live, lambda: left.tick > 20)
    assert [picture.caption for picture in tab.live.pictures] == [
        "scout (exhibition) vs scout",
        "scout (Open-Cognition) vs scout",
    ]


def test_a_forfeit_is_stored_and_named_on_the_card(window, run):
    tab = window.open_tab("watch")
    tab.form.agent.setCurrentText("scout")
    tab.start.click()
    tab.live.sessions[0].match.forfeit(0, "it crashed")
    run(tab.live, tab.card.isVisible)
    assert "scout forfeited: it crashed" in [each.text() for each in tab.card.findChildren(QLabel)]
    assert [result.complete for result in Store().results()] == [False]


def test_a_match_that_cannot_be_stored_says_so_and_can_still_be_watched(window, run, monkeypatch):
    def refuse(store, replay):
        raise BadInput("the disk is full")

    monkeypatch.setattr(Store, "keep", refuse)
    tab = window.open_tab("watch")
    tab.form.agent.setCurrentText("scout")
    tab.start.click()
    tab.live.sessions[0].match.forfeit(0, "it crashed")
    run(tab.live, tab.card.isVisible)
    assert any("the disk is full" in each.text() for each in tab.card.findChildren(QLabel))
    tab.card.findChildren(QPushButton)[1].click()
    assert window.findChild(Viewer).isVisible()


def test_an_agent_that_does_not_exist_gets_a_message(window):
    tab = window.open_tab("watch")
    tab.form.rival.setCurrentText("nowhere.py:Bot")
    tab.start.click()
    assert tab.form.problem.isVisible()
    assert "nowhere.py" in tab.form.problem.text()
    assert tab.live.sessions == []
