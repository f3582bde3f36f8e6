import gc
import weakref
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton

import sentry
from peip.view import Pointer
from peip_app.window.agent_dialog import AgentDialog
from peip_app.window.settings_dialog import SettingsDialog
from peip_games.duel.host import Duel
from peip_games.duel.rules import Move
from peip_lab.live.plan import plan_match
from peip_lab.live.session import Phase
from peip_lab.scores import human_scale
from peip_lab.storage.store import Store
from support.desktop import eventually
from support.duel import twin_of
from support.scale import as_a_persons

Key = Qt.Key


def in_game(game, plan):
    return replace(plan, lineup=replace(plan.lineup, game=game))


def plan(opponent="idle", profile="human-like", ticks=7200, **options):
    return plan_match("duel", opponent, profile, "1", {"match_ticks": str(ticks)}, **options)


def button(parent, text):
    return next(each for each in parent.findChildren(QPushButton) if each.text() == text)


def test_the_window_fits_1280_by_720_with_the_view_at_full_size(open_window):
    ui = open_window().begin(plan())
    assert (ui.window.width(), ui.window.height()) == (1280, 720)
    assert ui.screen.view_rect().width() >= 960


def test_the_start_screen_plays_the_chosen_opponent_and_marks_a_privileged_one(open_window):
    ui = open_window()
    for text in ("greedy", "Open-Cognition", "Oracle", "Play"):
        button(ui.window.play_tab.start_screen, text).click()
    labels = [label.text().strip() for label in ui.window.header.findChildren(QLabel)]
    assert "vs  greedy (Type 2: told secrets, Open-Cognition)" in labels
    assert ui.live.phase is Phase.COUNTDOWN


def test_an_outside_agent_is_chosen_on_the_start_screen_and_a_wrong_name_is_explained(
    open_window, qtbot
):
    ui = open_window()
    button(ui.window.play_tab.start_screen, "Other…").click()
    dialog = ui.window.findChild(AgentDialog)
    dialog.field.setEditText(f"{sentry.__file__}:Sentri")
    dialog.accept()
    assert 'did you mean "Sentry"?' in dialog.problem.text()
    dialog.choose_file(Path(sentry.__file__))
    dialog.accept()
    qtbot.waitUntil(lambda: not ui.window.findChild(AgentDialog))
    with qtbot.waitActive(ui.window):  # as a window manager would, once the dialog is gone
        ui.window.activateWindow()
    button(ui.window.play_tab.start_screen, "Play").click()
    ui.sit_through_countdown()
    assert eventually(lambda: ui.run(1).live.match.thinking_ns[1])
    assert (
        ui.window.settings.agents
        == [ui.live.plan.agents[0].player.name]
        == [f"{sentry.__file__}:Sentry"]
    )


def test_an_agents_memory_comes_back_in_a_rematch_and_its_traceback_is_shown(open_window, tmp_path):
    (tmp_path / "a.py").write_text(
        "import peip\n"
        "class A(peip.Agent):\n"
        "    def start(self, briefing): assert not briefing.memory, briefing.memory\n"
        "    def act(self, seen): pass\n"
        "    def end(self, score): return {'grudge': 7}\n"
    )
    ui, rival = open_window(), plan(f"{tmp_path}/a.py:A", ticks=30)
    ui.begin(rival).run(40).begin(rival)
    assert [result.complete for result in Store().results()] == [True, False]
    assert "AssertionError: {'grudge': 7}" in ui.screen.result_card.trace.toPlainText()


def test_a_key_held_through_thirty_auto_repeats_is_one_action(open_window):
    ui = open_window().begin(plan()).key(Key.Key_W)
    for _ in range(30):
        ui.run(2).key(Key.Key_W, down=False, repeat=True).run(2).key(Key.Key_W, repeat=True)
    assert ui.my_actions() == [Move("n")]


def test_two_keys_for_one_control_hold_it_until_both_are_up(open_window):
    ui = open_window().begin(plan()).key(Key.Key_W).key(Key.Key_Up).run(4)
    assert ui.key(Key.Key_W, down=False).run(4).my_actions() == [Move("n")]
    assert ui.key(Key.Key_Up, down=False).run(4).my_actions() == [Move("n"), Move("stop")]


def test_losing_focus_stops_the_movement_and_pauses_and_the_record_says_so(open_window):
    ui = open_window().begin(plan()).key(Key.Key_W).run(10)
    ui.window.panels.firewall.details.click()
    ui.window.panels.firewall.log.search.setFocus()
    tick = ui.run(30).live.match.tick
    assert (tick, ui.screen.pause_card.isVisible()) == (10, True)
    button(ui.screen.pause_card, "Resume").click()
    assert ui.run(4).my_actions() == [Move("n"), Move("stop")]
    ui.window.close()
    (result,) = Store().results()
    assert [(pause.tick, pause.kind) for pause in result.interruptions] == [(10, "focus lost")]


def test_tab_and_a_click_on_a_panel_leave_the_keyboard_with_the_game(open_window, qtbot):
    ui = open_window().begin(plan())
    qtbot.keyClick(ui.screen, Key.Key_Tab)
    qtbot.mouseClick(ui.window.panels.firewall.details, Qt.MouseButton.LeftButton)
    qtbot.mouseClick(ui.window.panels.firewall.log.chips["passed"], Qt.MouseButton.LeftButton)
    assert (ui.run(2).live.phase, ui.screen.hasFocus()) == (Phase.PLAYING, True)


def test_escape_pauses_and_resumes_and_m_mutes(open_window):
    ui = open_window().begin(plan()).key(Key.Key_Escape).key(Key.Key_M).run(5)
    assert (ui.live.match.tick, ui.speaker.muted) == (0, True)
    assert ui.key(Key.Key_Escape).run(5).live.match.tick == 5


def test_a_finished_match_is_stored_once_and_a_rematch_follows(open_window, qtbot):
    ui = open_window().begin(plan(ticks=20)).run(25)
    assert (ui.screen.result_card.isVisible(), len(Store().results())) == (True, 1)
    assert (ui.speaker.heard[-1], ui.window.settings.coached) == ("draw", ["duel"])
    qtbot.waitUntil(ui.screen.result_card.isEnabled)
    button(ui.screen.result_card, "Rematch").click()
    assert not ui.screen.result_card.isVisible()
    ui.sit_through_countdown().run(25).window.close()
    assert [result.complete for result in Store().results()] == [True, True]


def test_a_rematch_frees_the_last_match_without_the_garbage_collector(open_window, request):
    ui = open_window().begin(plan(ticks=20)).run(25)
    remains = [weakref.ref(ui.screen.session.match), weakref.ref(ui.screen.view)]
    gc.disable()  # a full collection comes many matches apart, and each holds megabytes
    request.addfinalizer(gc.enable)
    ui.begin(plan()).run(25)
    assert [remain() for remain in remains] == [None, None]


def test_the_result_card_has_embers_that_were_banked_on_the_very_last_tick(open_window):
    class Buzzer(Duel):
        def step(self, world, actions):
            world.duelists[0].bank = 3 * (world.tick == 19)
            return super().step(world, actions)

    ui = open_window().begin(in_game(Buzzer(), plan(ticks=20))).run(25)
    said = {label.text() for label in ui.screen.result_card.findChildren(QLabel)}
    assert said >= {"Victory", "3 : 0 embers"}


def test_leaving_during_the_countdown_stores_nothing(open_window):
    ui = open_window()
    ui.window.play(plan())
    ui.window.close()
    assert Store().results() == []


def test_a_rebound_key_and_the_volume_are_there_next_time(open_window):
    ui = open_window()
    ui.window.header.volume.setValue(30)
    ui.window.header.settings.click()
    dialog = ui.window.findChild(SettingsDialog)
    dialog.buttons["up"].click()
    ui.key(Key.Key_Q, to=dialog)
    assert (dialog.buttons["up"].text(), dialog.buttons["snare"].text()) == ("Q", "W / Up")
    dialog.accept()
    ui.window.close()

    again = open_window().begin(plan()).key(Key.Key_Q).run(4)
    assert (again.my_actions(), again.speaker.volume) == ([Move("n")], 0.3)


def test_damaged_settings_give_way_to_the_defaults_and_are_kept_aside(open_window, home):
    home.mkdir()
    (home / "settings.json").write_text('{"volume": 7')
    assert open_window().speaker.volume == 0.7
    assert (home / "settings.unreadable.json").read_text() == '{"volume": 7'


def test_no_label_reads_its_text_as_markup(open_window):
    labels = open_window().window.findChildren(QLabel)
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}


def test_the_firewall_panel_filters_by_ruling_and_by_words(open_window):
    ui = open_window().begin(plan("scout")).run(130)
    panel = ui.window.panels.firewall.log
    assert not panel.isVisible()
    ui.window.panels.firewall.details.click()
    assert panel.isVisible()
    assert {row.ruling for row in panel.rows.shown} == {"passed", "withheld", "delayed"}
    panel.chips["passed"].click()
    panel.search.setText("SCOUT")
    shown = {(row.lane.name, row.ruling) for row in panel.rows.shown}
    assert shown == {("scout", "withheld"), ("scout", "delayed")}


def test_with_no_baseline_the_scale_is_empty_and_leads_to_a_study_but_not_in_a_match(open_window):
    ui = open_window()
    panel = ui.window.panels.human_scale
    assert (panel.picture.content.title, panel.picture.content.scores) == (
        "No human baseline yet",
        (),
    )
    panel.collect.click()
    assert ui.window.header.tabs["study"].isChecked()
    ui.begin(plan())
    assert not panel.collect.isEnabled()


def test_three_matches_set_the_agents_playing_in_the_background(open_window, qtbot):
    for score in (-3, 0, 5):
        Store().keep(as_a_persons(score))
    panel = open_window().window.panels.human_scale
    assert panel.caption.text().startswith("Your own scale, not HNIS: 3 matches")
    assert (panel.picture.isVisible(), panel.picture.content.scores) == (True, (-3, 0, 5))
    panel.details.click()
    assert panel.chart.isVisible()
    qtbot.waitUntil(lambda: Store().results()[-1].purpose == human_scale.PURPOSE, timeout=60_000)


class Twinned(Duel):
    def start(self, *setting):
        # Things just beyond the light would rightly be revealed within the two seconds.
        return twin_of(super().start(*setting), 0, "elsewhere", spare=("bolts", "embers", "wards"))


@pytest.mark.parametrize("sealed", [True, False])
def test_twin_states_give_the_same_world_pixels_and_sealed_the_same_window(
    open_window, sealed, monkeypatch, home
):
    def film(game):
        monkeypatch.setenv("PEIP_HOME", str(home / type(game).__name__))
        ui = open_window().begin(in_game(game, plan("scout", lane_sealed=sealed)))
        ui.screen.view.handle(Pointer(0.9, 0.45))  # hover over the opponent's gate
        ui.key(Key.Key_S)
        frames = [
            (
                ui.run(30).screen.grab().toImage(),
                ui.window.grab().toImage(),
                ui.live.match.state_hash(),
            )
            for _ in range(4)
        ]
        ui.window.close()
        return zip(*frames, strict=True)

    (world, window, states), (twin_world, twin_window, twin_states) = film(Duel()), film(Twinned())
    assert not set(states) & set(twin_states)
    assert world[0] != world[1]
    assert world == twin_world
    assert (window == twin_window) is sealed  # an open lane does betray the opponent's pace
