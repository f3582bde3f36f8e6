import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from peip_app.window.inputs import key_name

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
