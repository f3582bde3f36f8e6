from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from peip import lineup
from peip.chance import Seed
from peip.lineup import Lineup, play_headless
from peip.registry import load_game
from peip_app.watch import blind
from peip_lab.scores.human_scale import own_scale
from peip_lab.storage.standings import standings_of
from peip_lab.storage.store import Store
from support.matches import HUMAN_LIKE, Scripted, player


@pytest.fixture
def tab(window, monkeypatch):
    """Both cases get one map and agents that stand still, so any difference is the window's."""
    seed = Seed.of("1")
    monkeypatch.setattr(Seed, "of", lambda text: seed)
    monkeypatch.setattr(blind, "ROUND_SECONDS", 2)
    monkeypatch.setattr(lineup, "hire", lambda *_: player(Scripted()))
    return window.open_tab("watch")


@pytest.fixture
def play_round(window, tab, run, monkeypatch):
    """Up to the vote. Returns the card, and the window as it looked at each stage."""

    def play_round(way, oracle):
        monkeypatch.setattr(blind, "secrets", SimpleNamespace(randbits=lambda _: oracle))
        window.open_tab("watch")
        getattr(tab, f"{way}_blind")()
        screen = tab.live if way == "watch" else window.play_tab.match_screen
        card = tab.card if way == "watch" else screen.result_card
        match = (screen.sessions[0] if way == "watch" else screen.session).match
        assert bool(match.seats[way == "play"].profile.grants) == oracle
        screen.frame()
        looks = [look(window)]  # in a played round, the countdown
        run(screen, lambda: match.tick >= 70)
        screen.frame()  # it takes the ticks that the last frame left owing
        screen.frame()
        looks.append(look(window))
        pause = window.header.pause if way == "play" else tab.pause
        pause.click()
        if way == "play":
            screen.frame()
        looks.append(look(window))
        pause.click()
        run(screen, card.isVisible)
        card.setEnabled(True)
        card.setFocus()
        return card, [*looks, look(window)]

    return play_round


def look(window):
    window.panels.refresh_all()
    QApplication.processEvents()
    labels = [*window.findChildren(QLabel), *window.findChildren(QAbstractButton)]
    words = sorted((each.text(), each.toolTip()) for each in labels if each.isVisible())
    return words, window.windowTitle(), window.grab().toImage()


def press(card, caption):
    next(each for each in card.findChildren(QAbstractButton) if each.text() == caption).click()


@pytest.mark.parametrize("way", ["watch", "play"])
def test_the_two_cases_look_the_same_until_the_reveal(window, play_round, way):
    before, after = [], []
    for oracle in (False, True):
        card, looks = play_round(way, oracle)
        press(card, "It knew")
        before.append(looks)
        after.append({label.text() for label in card.findChildren(QLabel)})
    assert before[0] == before[1]
    assert {"Fooled!", "It guessed: it saw and heard only what you would."} <= after[0]
    assert {"Right!", "1 right of 2. Tossing a coin does as well 75% of the time."} <= after[1]


@pytest.mark.parametrize("way", ["watch", "play"])
def test_a_round_is_stored_as_blind_and_counts_toward_nothing(window, play_round, way):
    play_round(way, oracle=False)
    (result,) = Store().results()
    replay = Store().replay(result.id)
    assert (result.purpose, result.complete) == ("blind", True)
    assert standings_of(replay) == []


def test_a_blind_round_on_the_reference_terms_is_not_among_a_persons_own_scores():
    game, store = load_game("duel"), Store()
    replay = play_headless(
        Lineup.of(game, ["idle", game.reference_agent], [HUMAN_LIKE] * 2), Seed.of("1")
    )
    seats = [replace(replay.result.seats[0], kind="person"), replay.result.seats[1]]
    for count, purpose in enumerate(("blind", "play")):
        result = replace(replay.result, id=f"{count:032}", purpose=purpose, seats=seats)
        store.keep(replace(replay, result=result))
        assert len(own_scale(store, game).scores) == count
