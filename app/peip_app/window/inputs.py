"""Names for keys and mouse buttons. A key is named for its place, whatever the layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent

PAUSE_KEYS = ("Esc", "P")
MUTE_KEY = "M"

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


def key_name(event: QKeyEvent) -> str:
    place = _place(event)
    return place if place and place.isprintable() else QKeySequence(event.key()).toString()


def button_name(event: QMouseEvent) -> str | None:
    return _BUTTONS.get(event.button())


def _place(event: QKeyEvent) -> str | None:
    if sys.platform == "darwin":
        return _MAC_PLACES.get(event.nativeVirtualKey()) if event.text() else None
    if sys.platform == "win32":
        return _PC_PLACES.get(event.nativeScanCode())
    return _PC_PLACES.get(event.nativeScanCode() - _X11_OFFSET)
