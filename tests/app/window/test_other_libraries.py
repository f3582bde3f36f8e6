"""Games from Gymnasium, PettingZoo and OpenSpiel, in the window and in replays."""

import tracemalloc
from pathlib import Path
from threading import Event

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton
from typer.testing import CliRunner

import peip
from peip.outside.findings import Findings
from peip.outside.messages import Shown
from peip.outside.packing import Packed
from peip.records.replay import read_replay
from peip_app.cli import replay as replay_commands
from peip_app.replays.comparison import Comparison
from peip_app.replays.frame_file import FrameFile
from peip_app.replays.outside_replay import index_replay
from peip_app.replays.playhead import Playhead
from peip_app.window import game_dialog
from peip_app.window.game_dialog import GameDialog
from peip_app.window.modal_card import ModalCard
from peip_lab.live.opening import Opening
from peip_lab.live.plan import plan_match
from peip_lab.live.session import Phase
from peip_lab.storage.store import Store
from support.outside_games import corridor, here, small


@pytest.fixture
def ui(open_window, qtbot):
    driven = open_window()

    def lifted():
        qtbot.waitUntil(lambda: not modals(driven), timeout=60_000)
        return driven

    def play(game):
        driven.window.play(plan_match(game, None, None, "1"))
        assert "Preparing…" in shown(driven.window)
        return lifted().sit_through_countdown()

    driven.lifted, driven.play = lifted, play
    return driven


def modals(ui):
    return [modal for modal in ui.window.findChildren(ModalCard) if modal.isVisible()]


def shown(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def press(widget, caption):
    buttons = widget.findChildren(QPushButton)
    next(each for each in buttons if each.text() == caption and each.isVisible()).click()


def tap(ui, key):
    return ui.key(key).key(key, down=False).run(3)


def to_the_end(ui):
    while ui.live.phase is not Phase.OVER:
        ui.clock.now += 0.08
        ui.run(1)
    return shown(ui.screen.result_card)


def test_a_game_of_one_seat_ends_with_its_score_and_says_if_the_limit_ended_it(ui):
    ui.play(corridor(fault="endless", episode_limit=5)).key(Qt.Key.Key_2)
    card = to_the_end(ui)
    assert "Game over Score 5 The episode limit of 5 steps ended it." in card
    assert ui.my_actions() == [2]
    assert "not audited. No two histories" in shown(ui.window.panels.human_scale)
    assert "No score here counts as beating people" in shown(ui.window.panels.human_scale)


@pytest.mark.parametrize(("fault", "said"), [("raises", "floor gave way"), ("nan", "not a finite")])
def test_a_game_that_fails_in_play_says_why_and_can_be_played_again(ui, caplog, fault, said):
    card = to_the_end(ui.play(corridor(fault=fault)))
    assert "failed at step 3" in card
    assert said in card
    assert "Traceback" not in caplog.text
    ui.screen.result_card.setEnabled(True)
    press(ui.screen.result_card, "Play again")
    assert ui.lifted().live.match.tick == 0


def test_a_finished_match_is_kept_though_its_last_picture_fails(ui, monkeypatch):
    view = ui.play(corridor()).screen.person.view
    monkeypatch.setattr(view, "see", lambda seen: 1 / 0 if seen.over else ())
    to_the_end(ui)
    assert [result.ticks for result in Store().results()] == [12]


def test_typing_finds_an_action_and_no_panel_counts_the_others_hidden_turns(ui, qtbot):
    ui.play(here("openspiel:kuhn_poker(players=3)"))
    while ui.live.match.tick == 0:
        qtbot.keyClicks(ui.screen, "pa")  # P would pause any other game
        tap(ui, Qt.Key.Key_Return)
    assert ui.my_actions() == [0]
    while ui.live.match.tick < 3:
        ui.run(1)
    ui.run(2).window.panels.firewall.details.click()
    rows = ui.window.panels.firewall.log.rows.shown
    assert {row.time for row in rows} == {"turn 1", "turn 2"}
    assert {row.why for row in rows if row.lane.seat} == {"this lane is sealed"}


def test_a_turn_based_game_waits_under_a_safe_name_unless_it_does_not_repeat(ui, home):
    tap(ui.play(game := corridor(tick_rate=None)), Qt.Key.Key_2).window.play_tab.enter()
    (file,) = (home / "unfinished").iterdir()
    assert not set(file.name) & set(':/\\<>|?*"')
    assert Opening(plan_match(game, None, None), home).match.tick == 1
    game.findings = Findings(repeats=False)
    assert Opening(plan_match(game, None, None), home).match.tick == 0


def test_the_chooser_says_what_is_wrong_and_remembers_what_was_right(ui, monkeypatch):
    monkeypatch.setattr(game_dialog, "_LIBRARIES", ["no_such_library"])
    ui.window.settings.games = [small("Corridor")]
    (form := ui.window.open_tab("watch").form).game.setCurrentText("Another game…")
    dialog = ui.window.findChild(GameDialog)
    assert 'pip install ".[games]"' in shown(dialog)
    dialog.field.setText("gim:CartPole-v1")
    press(dialog, "Use this game")
    assert 'did you mean "gym"' in shown(ui.lifted().window)
    assert form.game.currentText() == "duel"
    dialog.field.setText("gym:ALE/Breakout-v5")
    press(dialog, "Use this game")
    ui.lifted()
    assert ui.window.settings.games == ["gym:ALE/Breakout-v5", small("Corridor")]
    assert form.game.currentText() == "gym:ALE/Breakout-v5"
    assert form.game.findText(small("Corridor")) < 0  # an arrow key would run it
    assert form.seats == 1
    (tab := ui.window.open_tab("watch")).start.click()
    ui.lifted()
    assert tab.live.sessions[0].onlooker.view.title == "Breakout-v5"


def test_a_replay_of_a_users_own_code_runs_only_once_they_name_it(ui, tmp_path, monkeypatch):
    peip.run_match(game := corridor(), "random", seed=1, record=(file := tmp_path / "a.json"))
    monkeypatch.setattr(game_dialog, "ready_game", lambda name: game)
    (tab := ui.window.open_tab("replays")).open(file)
    while "Run this replay's code?" not in shown(ui.window):
        ui.run(1)
    assert tab.viewer.head is None
    press(modals(ui)[0], "Choose the game…")
    press(ui.window.findChild(GameDialog), "Use this game")
    ui.lifted()
    assert tab.viewer.head.length == 12

    refused = CliRunner().invoke(replay_commands.app, ["verify", str(file)])
    assert "name it with --game" in str(refused.exception)
    named = ["verify", str(file), "--game", small("Corridor")]
    assert CliRunner().invoke(replay_commands.app, named).exit_code == 0


def test_a_recording_can_be_watched_and_verify_says_that_it_cannot_be_verified(tmp_path):
    game = here(small("Corridor"), Findings(repeats=False))
    peip.run_match(game, "random", seed=1, record=(file := tmp_path / "a.json"))
    result = CliRunner().invoke(replay_commands.app, ["verify", str(file)])
    assert result.exit_code == 1
    assert f"{file}: it cannot be verified" in result.stderr
    indexed = index_replay(read_replay(file))
    assert [frame[0].tick for frame in indexed.revealed] == list(range(13))
    (unwanted := Event()).set()
    with pytest.raises(peip.BadInput, match="called off"):
        index_replay(read_replay(file), None, unwanted)


def test_the_histories_of_a_finding_play_side_by_side_and_it_says_where_they_part():
    (finding,) = peip.run_audit(corridor("observation"), pairs=5).leaks
    pair = Comparison.of(*(index_replay(read_replay(Path(each))) for each in finding.histories))
    assert (
        "turn 3, seat 0 sees one screen, and an agent's input differs: observation.extra[1]"
        in pair.finding
    )
    head = Playhead(pair.first, [pair.seat], beside=pair.second)
    head.seek(99)
    assert ([each.caption[0] for each in head.viewpoints], head.at_end) == (["A", "B"], True)


def test_a_long_replays_pictures_are_not_held_in_memory():
    noise = Packed.of(np.random.default_rng(0).integers(256, size=(200, 200), dtype=np.uint8))
    tracemalloc.start()
    film = FrameFile()
    for tick in range(500):
        film.append([Shown(tick=tick, seat=0, picture=noise)])
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 1e6
    assert film[333] == [Shown(tick=333, seat=0, picture=noise)]
