import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from guessing import Guessing
from peip.registry import load_game
from peip_app.window.inputs import key_name
from peip_app.window.settings import Settings
from peip_app.window.settings_dialog import SettingsDialog
from support.window import french_key

SCAN_CODES = {"Q": 16, "Z": 44, "M": 50, ";": 39, "1": 2, "Space": 57}  # as Windows has them


@pytest.mark.parametrize(
    ("place", "typed", "letter"),
    [
        ("Q", "A", "A"),  # French
        (";", "M", "M"),
        ("M", ",", ","),
        ("1", "&", "1"),
        ("Z", "Y", "Y"),  # German
        ("Q", "Й", "Q"),  # Russian
        ("Space", " ", "Space"),
    ],
)
def test_a_key_is_named_for_its_place_or_else_its_letter(place, typed, letter, monkeypatch):
    plain = Qt.KeyboardModifier.NoModifier
    event = QKeyEvent(QEvent.Type.KeyPress, ord(typed), plain, SCAN_CODES[place], 0, 0, typed)
    monkeypatch.setattr(sys, "platform", "win32")
    assert (key_name(event), key_name(event, by_letter=True)) == (place, letter)


def bound_by(event, game, qtbot):
    """The first control's keys once it has been offered that one, and the dialog's notice."""
    qtbot.addWidget(dialog := SettingsDialog(None, Settings(), game))
    (button := next(iter(dialog.buttons.values()))).click()
    dialog.keyPressEvent(event)
    return button.text(), dialog.notice.text()


def test_only_a_view_that_asks_has_its_keys_by_letter(qtbot):
    games = load_game("keris"), Guessing(), load_game("duel")
    names = [bound_by(french_key("A", place="Q"), game, qtbot)[0] for game in games]
    assert names == ["A", "Q", "Q"]


def test_the_audiences_key_is_given_to_no_control(qtbot):
    event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_F8, Qt.KeyboardModifier.NoModifier)
    keys, notice = bound_by(event, load_game("duel"), qtbot)
    assert ("F8" in keys, notice) == (False, "F8 is kept for the audience window.")
