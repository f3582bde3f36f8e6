import json
from types import SimpleNamespace

import numpy as np
import psutil
import pytest
from PySide6.QtCore import QProcess, Qt
from PySide6.QtGui import QAccessible, QImage
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from peip.errors import BadInput
from peip.home import data_folder
from peip.records.replay import read_replay
from peip.scene import Text
from peip.view import Overlay, settle
from peip_app.web.keris.page import Page
from peip_app.window.modal_card import ModalCard
from peip_app.window.rules_dialog import RulesDialog
from peip_app.window.settings import load_settings
from peip_app.window.settings_dialog import SettingsDialog
from peip_assets.palette import BACKDROP
from peip_assets.ys.layout import HEIGHT, PANELS_TOP, WIDTH
from peip_games.keris.rules.world import new_world
from peip_lab.live.plan import plan_match, plan_tutorial
from peip_lab.live.session import Phase
from peip_lab.live.solver import solution
from peip_lab.storage.store import Store
from support.tutorials import KerIsPupil
from support.window import french_key

FRAME = 0.25
DOOMED = {"dike": "0", "first_tide": "40"}  # the first tide takes every district
CHARMED = {"dike": "99", "wear": "0", "rise": "0"}


def plan(rules=None, seed="1"):
    return plan_match("keris", None, None, seed, rules)


def clear_evening():
    """A seed with no storm at its first tide, so that play is at its brightest."""
    numbers = plan(DOOMED).numbers
    worlds = (new_world(str(seed), numbers) for seed in range(100))
    return next(each.seed for each in worlds if each.tides[0].forecast < numbers.first_tide - 2)


def frame(ui):
    ui.clock.now += FRAME
    ui.screen.frame()


def face_a_tide(ui):
    ui.key(Qt.Key.Key_Space).key(Qt.Key.Key_Space, down=False).run(2)


def face_tides(ui, count):
    for _ in range(count):
        face_a_tide(ui)
        settle(ui.screen.view)


def pixels(ui):
    """The view as the window shows it, with whatever lies over it, by row and column."""
    image = ui.screen.grab(ui.screen.view_rect().toRect()).toImage().scaled(WIDTH, HEIGHT)
    image = image.convertToFormat(QImage.Format.Format_RGB888)
    return np.array(image.constBits()).reshape(HEIGHT, WIDTH, 3).astype(float)


def city_light(picture):
    return picture[40:PANELS_TOP, :680].mean()


def panel_share(picture):
    return (picture == BACKDROP).all(axis=-1).mean()


def button(widget, caption):
    return next(each for each in widget.findChildren(QPushButton) if each.text() == caption)


def cards(ui):
    return [child for child in ui.screen.findChildren(QWidget) if child.isVisible()]


def test_the_city_sinks_uncovered_and_lit_while_the_bell_tolls_for_eight_seconds(open_window):
    ui = open_window().begin(plan(DOOMED, clear_evening())).run(2)
    in_play = pixels(ui)
    assert panel_share(in_play) > 0.01
    face_a_tide(ui)
    while "toll" not in ui.speaker.heard:
        frame(ui)
    first_toll, tolls, pictures = ui.clock.now, [], []
    while ui.live.phase is Phase.ENDING:
        assert cards(ui) == []
        assert not any(isinstance(mark, Text) for mark in ui.screen.view.scene(0, Overlay()))
        if ui.speaker.heard.count("toll") > len(tolls):
            tolls.append(ui.clock.now)
            pictures.append(pixels(ui))
        ui.key(Qt.Key.Key_Space).key(Qt.Key.Key_Space, down=False)  # which must not cut it short
        frame(ui)

    assert ui.clock.now - first_toll == pytest.approx(8, abs=FRAME)
    assert np.diff([*tolls, ui.clock.now]).max() < 2
    assert ui.screen.result_card.isVisible()
    for picture in pictures:
        assert panel_share(picture) < 0.001
        assert city_light(picture) >= city_light(in_play)
    red, _, blue = (pictures[-1] - pictures[0])[320:360, 200:600].mean(axis=(0, 1))
    assert blue > red  # the sea has closed over the roofs


def test_a_win_ends_in_a_dawn_before_the_result(open_window):
    ui = open_window().begin(plan(CHARMED)).run(2)
    dusk = pixels(ui)
    face_tides(ui, 11)
    face_a_tide(ui)
    ui.screen.view.advance(6)
    assert (ui.live.phase, cards(ui)) == (Phase.ENDING, [])
    assert city_light(pixels(ui)) > 1.3 * city_light(dusk)
    while ui.live.phase is Phase.ENDING:
        frame(ui)
    assert ui.speaker.heard[-1] == "win"


def test_the_tutorial_ends_when_every_lesson_has_been_answered(open_window):
    ui = open_window().begin(plan_tutorial("keris")).run(2)
    pupil = KerIsPupil(ui.screen.person)
    for _ in range(4):
        pupil.act(ui.screen.view.seen)
        ui.run(3)
    assert ui.live.match.world.city.dry == 5  # though the gate was opened, as it asked
    assert (ui.screen.view.status().taught, ui.live.phase) == (True, Phase.OVER)


def test_a_game_in_progress_survives_closing_the_window(open_window):
    before = open_window().begin(plan(CHARMED, seed=None)).run(2)
    face_tides(before, 2)
    state, board = before.live.match.state_hash(), before.screen.view.board()
    before.window.close()

    after = open_window()
    button(after.window.play_tab.start_screen, "Kêr-Is is waiting for you").click()
    button(after.window.play_tab.start_screen, "Go on from turn 3, under changed rules").click()
    after.sit_through_countdown().run(2)
    assert (after.live.match.state_hash(), after.screen.view.board()) == (state, board)
    face_tides(after, 1)
    assert after.live.match.tick == 3


def test_games_on_other_seeds_and_rules_wait_side_by_side(open_window):
    ui, games = open_window(), {1: plan(), 2: plan(CHARMED), 3: plan(CHARMED, "5")}
    for tides, game in games.items():
        face_tides(ui.begin(game).run(2), tides)
    assert {tides: ui.begin(game).live.match.tick for tides, game in games.items()} == {
        tides: tides for tides in games
    }
    assert ui.begin(plan(seed=None)).live.match.tick == 1  # never one under other rules


@pytest.mark.parametrize(("way_out", "tick"), [("Go on later", 1), ("Give up", 0)])
def test_a_game_that_is_left_waits_unless_it_is_given_up(open_window, way_out, tick):
    face_tides(ui := open_window().begin(plan(CHARMED)).run(2), 1)
    button(ui.screen.pause_card, way_out).click()
    assert ui.begin(plan(CHARMED)).live.match.tick == tick


def test_a_screen_reader_is_told_what_the_page_tells_it(open_window, monkeypatch):
    def on_the_page(seconds=0):
        return json.loads(page.frame(seconds)).get("spoken")

    heard = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: heard.append(e.message()))
    page = Page("1", None, SimpleNamespace(read={}.get, write=lambda *_: True), False)
    ui, told = open_window().begin(plan()).run(2), [on_the_page()]
    ui.key(Qt.Key.Key_Q).run(2)
    page.press("quarry_more")
    told.append(on_the_page())
    face_tides(ui, 1)
    ui.run(2)
    page.press("commit")
    told.append(on_the_page(60))

    assert heard == told
    assert [each[:12] for each in heard] == ["Goal: surviv", "Quarry 3, fa", "Tide 1 reach"]
    world = QAccessible.queryAccessibleInterface(ui.screen)
    assert world.text(QAccessible.Text.Name) == "Kêr-Is"
    assert world.text(QAccessible.Text.Description) == heard[-1]
    lose(ui)
    assert any(each.startswith("Kêr-Is sank at tide") for each in heard)


def test_keys_that_were_saved_by_their_place_stay_there_until_restored(open_window, home):
    def press_the_french_a():
        QApplication.sendEvent(ui.screen, french_key("A", place="Q"))
        ui.screen.person.release_all()
        return ui.screen.view.draft

    saved = {"keris": {"gate": ["Q"], "quarry_more": ["G"], "quarry_fewer": ["A"]}}
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"version": 1, "rebound": saved}))
    ui = open_window().begin(plan()).run(2)
    assert (press_the_french_a().gate, ui.screen.view.draft.quarry) == (True, 2)

    ui.window.header.settings.click()
    dialog = ui.window.findChild(SettingsDialog)
    assert "by their place" in dialog.help.text()
    button(dialog, "Restore the default controls").click()
    assert "by their place" not in dialog.help.text()
    dialog.buttons["farm_more"].click()
    dialog.keyPressEvent(french_key("A", place="Q"))
    dialog.accept()
    ui.live.resume()
    ui.sit_through_countdown()
    assert press_the_french_a().farm == 5
    kept = load_settings(home)
    assert (kept.rebound, kept.rebound_by_letter["keris"]["farm_more"]) == ({}, ["A"])


def test_the_pause_card_has_the_rules(open_window):
    ui = open_window().begin(plan(CHARMED)).run(2)
    button(ui.screen.pause_card, "Rules").click()
    dialog = ui.screen.findChild(RulesDialog)
    assert dialog.isVisible()
    dialog.accept()


def test_the_pause_card_starts_again_and_the_result_names_the_views_version(open_window):
    face_tides(ui := open_window().begin(plan(CHARMED)).run(2), 1)
    button(ui.screen.pause_card, "Give up, and start again").click()
    assert (ui.run(2).live.match.tick, ui.live.phase) == (0, Phase.PLAYING)
    (result,) = Store().results()
    assert (result.complete, result.quality.view_version) == (False, 2)


def test_a_game_that_is_waiting_is_not_solved(open_window):
    face_tides(open_window().begin(plan(CHARMED, seed=None)).run(2), 1)
    with pytest.raises(BadInput, match="only a finished match"):
        solution(read_replay(data_folder() / "unfinished" / "keris.json"))


def lose(ui):
    while not ui.live.match.over:
        face_tides(ui, 1)
    ui.run(2).screen.result_card.setEnabled(True)
    return ui.screen.result_card


def test_after_a_loss_the_solver_wins_the_same_seed(open_window, qtbot):
    ui, watched = open_window().begin(plan()).run(2), []
    ui.window.play_tab.replay_chosen.connect(watched.append)
    button(lose(ui), "Watch the solver play it").click()
    assert watched == []  # the window has not waited for it
    qtbot.waitUntil(lambda: bool(watched), timeout=60_000)
    assert [(each.result.seed, each.result.seats[0].score) for each in watched] == [("1", 17)]


@pytest.mark.parametrize("way_out", ["cancel", "close"])
def test_the_solvers_process_ends_with_its_card(open_window, way_out):
    ui = open_window().begin(plan(DOOMED)).run(2)
    button(lose(ui), "Watch the solver play it").click()
    card = ui.window.findChild(ModalCard)
    solver = psutil.Process(card.findChild(QProcess).processId())
    assert solver.pid != psutil.Process().pid
    (button(card, "Cancel").click if way_out == "cancel" else ui.window.close)()
    assert not solver.is_running()


def test_a_seed_that_cannot_be_won_is_said_to_be_so(open_window, qtbot):
    card = lose(open_window().begin(plan(DOOMED)).run(2))
    button(card, "Watch the solver play it").click()

    def shown():
        return [label.text() for label in card.findChildren(QLabel) if label.isVisible()]

    qtbot.waitUntil(lambda: "The solver found no win on this seed." in shown(), timeout=60_000)


def test_sinking_in_the_tutorial_gives_the_score_and_another_try(open_window):
    card = lose(open_window().begin(plan_tutorial("keris")).run(2))
    assert card.findChild(QLabel).text() == "The game is over"
    assert button(card, "Play again")


def test_switching_away_is_flagged_though_it_pauses_nothing(open_window):
    ui = open_window().begin(plan()).run(2)
    ui.live.lose_focus()
    assert ui.live.phase is Phase.PLAYING
    ui.live.give_up(0)
    assert Store().results()[0].quality.focus_lost == 1
