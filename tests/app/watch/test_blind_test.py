from math import dist
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from peip import lineup
from peip.chance import Seed
from peip.lineup import Lineup, play_headless
from peip.registry import load_game
from peip.scene import Box, Text
from peip_app.watch import blind
from peip_assets.palette import AMBER
from peip_games.duel.rules.geometry import TILE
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
    """Up to the vote. Returns the window as it looked at each stage."""

    def play_round(way, oracle):
        monkeypatch.setattr(blind, "secrets", SimpleNamespace(randbits=lambda _: oracle))
        window.open_tab("watch")
        getattr(tab, f"{way}_blind")()
        screen = tab.live if way == "watch" else window.play_tab.match_screen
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
        if way == "play":
            run(screen, (card := screen.result_card).isVisible)
            card.setEnabled(True)
            card.setFocus()
            looks.append(look(window))
            press(card, "On to the vote")
        run(screen, tab.vote.ballot.isVisible)
        return [*looks, look(window)]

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
def test_the_two_cases_look_the_same_until_the_reveal(tab, play_round, way):
    before, after, answer = [], [], tab.vote.answer
    for oracle in (False, True):
        before.append(play_round(way, oracle))
        press(tab.vote, "It was told")
        after.append([each.text() for each in (answer.verdict, answer.title, answer.tally)])
    assert before[0] == before[1]
    assert after[0][:2] == ["Fooled!", "It worked it out"]
    assert after[1][:2] == ["Right!", "It was told"]
    assert after[1][2] == "1 right of 2. Tossing a coin does as well 75% of the time."


@pytest.mark.parametrize("way", ["watch", "play"])
def test_a_round_is_stored_only_by_its_vote_and_counts_toward_nothing(
    window, tab, play_round, way, home, qtbot
):
    def on_disk():
        return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

    before = on_disk()
    play_round(way, oracle=True)
    window.open_tab("replays")  # which abandons the vote
    assert {path.name for path, held in on_disk().items() if held != before.get(path)} <= {
        "settings.json"
    }
    play_round(way, oracle=False)
    assert Store().results() == []
    qtbot.keyClick(tab.vote.ballot, Qt.Key.Key_1)
    (result,) = Store().results()
    assert (result.purpose, result.complete) == ("blind", True)
    assert standings_of(Store().replay(result.id)) == []
    assert window.open_tab("replays").match_list.matches.rowCount() == 1


def test_a_round_that_is_left_half_way_is_not_stored(window, tab, run):
    tab.play_blind()
    screen = window.play_tab.match_screen
    run(screen, lambda: screen.session.match.tick > 10)
    window.open_tab("replays")
    assert Store().results() == []


def test_a_watched_round_draws_a_fair_agents_sight_and_the_opponent_beyond_it(tab, run):
    tab.watch_blind()
    run(tab.live, lambda: tab.live.sessions[0].match.tick > 10)
    picture = tab.live.pictures[0]
    scene = picture.view.scene(picture.tick, picture.overlay)
    assert "out of sight" in [mark.text for mark in scene if isinstance(mark, Text)]
    edge = [mark.area for mark in scene if isinstance(mark, Box) and mark.colour == AMBER]
    me, sight = tab.live.sessions[0].last_seen.by_seat[0].me, 6 * TILE
    assert sight <= max(dist((me.x, me.y), area[:2]) for area in edge) <= sight + 2 * TILE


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
