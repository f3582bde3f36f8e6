"""Pictures side by side, each under a caption."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from peip.view import Overlay, View
from peip_app import theme
from peip_app.window.picture import Picture
from peip_app.window.thinking import ThinkingLine
from peip_assets import palette


class CaptionedView(NamedTuple):
    view: View | None = None
    tick: int = 0
    overlay: Overlay = Overlay()
    caption: str = ""
    thinking: Sequence[ThinkingLine] = ()


class _CaptionedPicture(Picture):
    def __init__(self) -> None:
        super().__init__()
        self.caption = ""
        self.setFont(theme.font(13, bold=True))
        self.setContentsMargins(0, QFontMetrics(self.font()).height() + 6, 0, 0)

    def decorate(self, painter: QPainter, area: QRectF) -> None:
        painter.setFont(self.font())
        height = self.contentsMargins().top()
        band = QRectF(area.left() + 8, area.top() - height, area.width() - 16, height)
        metrics = painter.fontMetrics()
        text = metrics.elidedText(self.caption, Qt.TextElideMode.ElideRight, int(band.width()))
        painter.setPen(QColor(*palette.TEXT))
        painter.drawText(band, Qt.AlignmentFlag.AlignVCenter, text)


class PictureRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pictures: list[_CaptionedPicture] = []
        self._row = theme.row(margins=theme.NO_MARGINS, spacing=4)
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_views(self, views: Sequence[CaptionedView]) -> None:
        while len(self.pictures) < len(views):
            self.pictures.append(_CaptionedPicture())
            self._row.addWidget(self.pictures[-1])
        for index, picture in enumerate(self.pictures):
            picture.setVisible(index < len(views))
            shown = views[index] if index < len(views) else CaptionedView()
            picture.view, picture.tick, picture.overlay, picture.caption, thinking = shown
            picture.show_thinking(thinking)
            picture.update()
