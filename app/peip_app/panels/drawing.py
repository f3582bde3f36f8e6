"""A widget that draws one plain value, at the size of a dock's text or of a projector's."""

from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from peip_app import theme
from peip_app.panels.pen import Pen

Content = TypeVar("Content")

FULL_HD = QSize(1920, 1080)
ZOOM = "text_zoom"  # a property of a window, by which its projected text is larger or smaller
_DOCKED_UNIT = 0.45  # so that the least text, of 30 units, is as large as the window's own


def projected_unit(window: QWidget) -> float:
    """One pixel of a full HD screen, in this window's pixels, times its zoom."""
    share = min(window.height() / FULL_HD.height(), window.width() / FULL_HD.width())
    return max(share, 0.05) * float(window.property(ZOOM) or 1)


class Drawing(QWidget, Generic[Content]):
    def __init__(self, content: Content, projected: bool = False) -> None:
        super().__init__()
        self.content = content
        self._projected = projected
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def draw(self, pen: Pen, area: QRectF) -> None:
        """The area is in units."""

    def wanted_height(self) -> float:
        """In units."""
        return 0

    def spoken(self) -> str:
        """For a screen reader."""
        return ""

    def take_spare_room(self) -> None:
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def display(self, content: Content) -> None:
        if content != self.content:
            height, self.content = self.wanted_height(), content
            self.setAccessibleName(self.spoken())
            if height != self.wanted_height():
                self.updateGeometry()
            self.update()

    def unit(self) -> float:
        if self._projected:
            return projected_unit(self.window())
        return _DOCKED_UNIT * theme.text_scale()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.wanted_height() * self.unit()))

    def minimumSizeHint(self) -> QSize:
        """Projected, it shrinks. A dock scrolls instead, since its text is small already."""
        return QSize(0, 0) if self._projected else self.sizeHint()

    def showEvent(self, event: QShowEvent) -> None:
        if self._projected:
            self.window().installEventFilter(self)
            self.updateGeometry()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.DynamicPropertyChange):
            self.updateGeometry()
            self.update()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.unit()
        if 0 < self.height() < (wanted := self.sizeHint().height()):
            unit *= self.height() / wanted  # all of it, smaller, and not the half that fits
        with QPainter(self) as painter:
            self.draw(Pen(painter, unit), QRectF(0, 0, self.width() / unit, self.height() / unit))
