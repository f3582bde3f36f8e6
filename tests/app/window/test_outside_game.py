"""A game from another package, with three seats, a grant of its own and no view."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton

from peip.errors import BadInput
from peip.records.verification import verify
from peip.registry import load_game
from peip.view_loading import load_view
from peip_app.views.speech import Speaking
from peip_app.window.settings_dialog import SettingsDialog
from peip_lab.live.session import Phase
from peip_lab.storage.store import Store


def button(widget, caption):
    return next(each for each in widget.findChildren(QPushButton) if each.text() == caption)


def shown(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def test_it_is_chosen_played_to_its_end_stored_and_watched_again(install_here, open_window):
    install_here()
    tab = (ui := open_window()).window.play_tab
    button(tab.start_screen, "Other game: Guessing").click()
    button(tab.start_screen, "Oracle").click()
    assert "it is told the secret number" in shown(tab.start_screen)
    button(tab.start_screen, "Play").click()
    ui.sit_through_countdown()
    assert "2 × random (Type 2: told secrets" in shown(ui.window.header)
    for _ in range(400):
        if ui.live.phase is not Phase.OVER:
            ui.key(Qt.Key.Key_Q).key(Qt.Key.Key_Q, down=False).run(5)
    (result,) = Store().results()
    assert [seat.privilege_types for seat in result.seats] == [[], [2], [2]]
    assert (result.complete, result.seats[0].actions.accepted > 0) == (True, True)
    assert verify(Store().replay(result.id)).mismatch is None
    assert len(ui.window.panels.limits.charts.rates.figures) == 3
    ui.window.watch(result.id)
    assert "person vs random (told secrets) #1 vs random (told secrets) #2" in shown(ui.window)


def test_a_broken_game_or_view_is_named_when_chosen_and_stops_nothing(install_here, open_window):
    install_here(
        "[peip.games]\nguessing = guessing:Guessing\nruin = gone:Game\n"
        "[peip.views]\nguessing = gone:View\nduel = gone:View\n"
    )
    window = open_window().window
    for name, group in (("ruin", "peip.games"), ("guessing", "peip.views")):
        button(window.play_tab.start_screen, f"Other game: {name}").click()
        assert f'"{name}" in {group} cannot be loaded' in shown(window.play_tab.start_screen)
    for tab in ("watch", "lab", "study", "replays"):
        assert window.open_tab(tab).isVisible()
    window.open_tab("watch").form.game.setCurrentText("ruin")
    assert '"ruin" in peip.games cannot be loaded' in shown(window)
    window.open_tab("lab").form.game.setCurrentText("ruin")
    assert '"ruin" in peip.games cannot be loaded' in shown(window)


def test_a_views_own_names_are_left_to_it_and_its_screen_version_is_checked(monkeypatch):
    game, view = load_game("duel"), load_view(load_game("duel"))
    monkeypatch.setattr(view, "speech", [], raising=False)
    assert not issubclass(load_view(game), Speaking)
    monkeypatch.setattr(view, "screen_version", "1.2.0")
    with pytest.raises(BadInput, match="screen_version is a whole number"):
        load_view(game)


def test_a_view_with_many_controls_fits_a_small_screen(install_here, open_window):
    install_here()
    tab = (ui := open_window()).window.play_tab
    button(tab.start_screen, "Other game: Guessing").click()
    button(tab.start_screen, "Play").click()
    ui.sit_through_countdown()
    ui.window.header.settings.click()
    ui.run(1)
    dialog, card = ui.window.findChild(SettingsDialog), tab.match_screen.pause_card
    assert len(dialog.buttons) > 30
    assert all(control.label in shown(card) for control in tab.match_screen.view.controls)
    assert max(dialog.height(), card.sizeHint().height()) < 640
    dialog.reject()
