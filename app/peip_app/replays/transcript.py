"""The Transcript panel: what a model was sent and what it said, at the playhead."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QComboBox, QTextEdit, QWidget

from peip_app import theme
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.replays.transcript_model import CallCursor, Passage
from peip_app.translation import tr
from peip_assets import palette

_BESIDE_A_PICTURE = 24  # the text's margins, and a scroll bar


class TranscriptPanel(QWidget):
    chosen = Signal(int)  # the tick of a call that was stepped to

    def __init__(self) -> None:
        super().__init__()
        self._cursors: list[CallCursor] = []
        self._pictures: Mapping[str, bytes] = {}
        self.seat = QComboBox()
        self.seat.setAccessibleName(tr("Seat"))
        self.seat.currentIndexChanged.connect(self._show)
        self.back = theme.button("←", partial(self._step, -1))
        self.on = theme.button("→", partial(self._step, 1))
        for button, name in ((self.back, tr("Previous call")), (self.on, tr("Next call"))):
            button.setAccessibleName(name)
            button.setToolTip(name)
        self.caption, self.figures = theme.label(), theme.label(role="small")
        self.text = QTextEdit(readOnly=True, undoRedoEnabled=False)
        self.whole = theme.checkbox(tr("System prompt and history"))
        self.whole.toggled.connect(self._show)
        self.export = theme.button(tr("Export…"))
        about = theme.column(self.caption, self.figures, spacing=0)
        top = theme.row(about, self.back, self.on, spacing=4, stretch=[about])
        parts = self.seat, top, self.text, theme.row(self.whole, None, self.export)
        self.setLayout(theme.column(*parts, margins=(8, 6, 8, 6), stretch=[self.text]))

    def take_from(self, indexed: IndexedReplay, pictures: Mapping[str, bytes]) -> None:
        transcripts, names = indexed.replay.transcripts, dict(enumerate(indexed.names))
        self._cursors = [CallCursor(indexed, each) for each in transcripts]
        self._pictures = pictures
        with QSignalBlocker(self.seat):
            self.seat.clear()
            for each in transcripts:
                name = names.get(each.seat, "")
                self.seat.addItem(tr("Seat {seat}: {name}", seat=each.seat, name=name))
        self.seat.setVisible(len(transcripts) > 1)
        self._show()

    def follow(self, tick: int) -> None:
        moved = [cursor.follow(tick) for cursor in self._cursors]
        if any(moved):
            self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show()  # a picture is as wide as the panel

    def _step(self, way: int) -> None:
        cursor = self._cursors[self.seat.currentIndex()]
        cursor.index += way
        self._show()
        self.chosen.emit(cursor.tick)

    def _show(self) -> None:
        if not self._cursors:
            return
        cursor = self._cursors[self.seat.currentIndex()]
        self.caption.setText(cursor.caption())
        self.figures.setText(cursor.figures())
        self.back.setEnabled(cursor.can_step(-1))
        self.on.setEnabled(cursor.can_step(1))
        scrolled = self.text.verticalScrollBar().value()
        self.text.clear()
        (pen := QTextCursor(self.text.document())).beginEditBlock()
        for passage in cursor.passages(self.whole.isChecked()):
            self._write(pen, passage)
        pen.endEditBlock()
        self.text.verticalScrollBar().setValue(scrolled)

    def _write(self, pen: QTextCursor, passage: Passage) -> None:
        """`insertText` takes nothing for markup."""
        gap, close = QTextBlockFormat(), QTextBlockFormat()
        gap.setTopMargin(10)
        if not pen.atStart():
            pen.insertBlock(gap)
        pen.insertText(passage.heading, _ink(palette.AMBER, bold=True))
        if passage.picture:
            pen.insertBlock(close)
            if png := self._pictures.get(passage.picture):
                ratio = self.devicePixelRatioF()
                width = round((self.text.width() - _BESIDE_A_PICTURE) * ratio)
                smooth = Qt.TransformationMode.SmoothTransformation
                image = QImage.fromData(png).scaledToWidth(width, smooth)
                image.setDevicePixelRatio(ratio)
                pen.insertImage(image)
            else:
                pen.insertText(tr("Its picture was not painted again."), _ink(palette.MUTED))
        pen.insertBlock(close)
        pen.insertText(passage.text, _ink(palette.WARN if passage.warns else palette.TEXT))


def _ink(colour: palette.Colour, bold: bool = False) -> QTextCharFormat:
    made = QTextCharFormat()
    made.setForeground(QColor(*colour))
    made.setFont(theme.font(12, bold))
    return made
