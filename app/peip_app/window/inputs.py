"""Names for keys and mouse buttons.

A hand rests on the keys, so a key is named for its place, whatever the layout. Where keys are read
off the screen instead, a key is named for its letter.
"""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent

PAUSE_KEYS = ("Esc", "P")
MUTE_KEY = "M"
AUDIENCE_KEY = "F8"
# Each is only the start of a key press, or changes what later ones type.
MODIFIER_KEYS = frozenset(
    Qt.Key[f"Key_{name}"]
    for name in (
        *("Shift", "Control", "Alt", "AltGr", "Meta", "Mode_switch"),
        *("Super_L", "Super_R", "Hyper_L", "Hyper_R", "CapsLock", "NumLock", "ScrollLock"),
    )
)

# The main block of a US keyboard, by the PC scan code of each row's first key.
_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 43: "\\ZXCVBNM,./"}
_PC_PLACES = {first + i: name for first, row in _ROWS.items() for i, name in enumerate(row)}
_X11_OFFSET = 8
# macOS has no scan codes, but its virtual key codes go by place, in this order.
_MAC_PLACES = dict(enumerate("ASDFHGZXCV§BQWERYT123465=97-80]OU[IP\0LJ'K;\\,/NM."))

_BUTTONS = {
    Qt.MouseButton.LeftButton: "Left click",
    Qt.MouseButton.RightButton: "Right click",
    Qt.MouseButton.MiddleButton: "Middle click",
    Qt.MouseButton.BackButton: "Mouse 4",
    Qt.MouseButton.ForwardButton: "Mouse 5",
}


def key_name(event: QKeyEvent, by_letter: bool = False) -> str:
    place, typed = _place(event), QKeySequence(event.key()).toString()
    if not (place and place.isprintable()):
        return typed
    # A keyboard for another alphabet bears the US letters too, and a digit may need Shift.
    latin = len(typed) == 1 and typed.isascii() and (typed.isalpha() or place.isalpha())
    return typed if by_letter and latin else place


def button_name(event: QMouseEvent) -> str | None:
    return _BUTTONS.get(event.button())


def _place(event: QKeyEvent) -> str | None:
    if sys.platform == "darwin":
        return _MAC_PLACES.get(event.nativeVirtualKey()) if event.text() else None
    if sys.platform == "win32":
        return _PC_PLACES.get(event.nativeScanCode())
    return _PC_PLACES.get(event.nativeScanCode() - _X11_OFFSET)
