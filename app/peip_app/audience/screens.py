"""Whether a window is out of the player's sight, and which screen would be."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget


def connected() -> list[QRect]:
    return [screen.geometry() for screen in QGuiApplication.screens()]


def under(window: QWidget, screens: Sequence[QRect]) -> list[QRect]:
    """Those that show any of it. Mirrored screens overlap, so it is on both."""
    shown_on = [screen for screen in screens if screen.intersects(window.geometry())]
    # Wayland tells a window its screen, and not its place.
    return [*shown_on, *(each for each in screens if each == window.screen().geometry())]


def are_apart(these: Sequence[QRect], those: Sequence[QRect]) -> bool:
    """With none on either side nothing is known, and so they are not."""
    overlap = any(one.intersects(other) for one in these for other in those)
    return bool(these and those) and not overlap


def spare(players: Sequence[QRect], screens: Sequence[QRect]) -> QRect | None:
    """The largest that shares nothing with the player's."""
    free = (screen for screen in screens if are_apart(players, [screen]))
    return max(free, key=lambda screen: screen.width() * screen.height(), default=None)
