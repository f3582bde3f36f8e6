"""A pygame surface that Qt can paint, with no copy and no pygame display."""

import pygame
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from peip_app import theme

_SETTLE_MS = 150


class FrameBuffer:
    """Art is made anew for each size, so while a window is being dragged the old is stretched."""

    def __init__(self, owner: QWidget) -> None:
        self._owner = owner
        self._settling = theme.timer(owner, _SETTLE_MS, owner.update, once=True)
        self._wanted = QSize()
        self.surface = pygame.Surface((0, 0), 0, 32)

    def fit(self, area: QRectF) -> bool:
        """Take the area's size in device pixels. Returns whether that wiped the surface."""
        pixels = (area.size() * self._owner.devicePixelRatioF()).toSize()
        if pixels != self._wanted and self._wanted.isValid():
            self._settling.start()
        self._wanted = pixels
        size = pixels.width(), pixels.height()
        if size == self.surface.get_size() or self._settling.isActive():
            return False
        self.surface = pygame.Surface(size, 0, 32)
        return True

    def paint(self, painter: QPainter, area: QRectF) -> None:
        # The image locks the surface while it lives, so it is made anew each time.
        pixels = memoryview(self.surface.get_buffer())  # type: ignore[arg-type]
        size, pitch = self.surface.get_size(), self.surface.get_pitch()
        painter.drawImage(area, QImage(pixels, *size, pitch, QImage.Format.Format_RGB32))
