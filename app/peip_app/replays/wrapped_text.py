"""Draws a list's rows whole. Qt's own delegate cuts short a line that all but fits."""

from PySide6.QtCore import QMargins, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from peip_assets import palette

_PADDING = QMargins(6, 3, 6, 3)
_WRAP = Qt.TextFlag.TextWordWrap
Index = QModelIndex | QPersistentModelIndex


class WrappedText(QStyledItemDelegate):
    def __init__(self, rows: QListWidget) -> None:
        super().__init__(rows)
        self._rows = rows
        rows.setResizeMode(QListWidget.ResizeMode.Adjust)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        self.initStyleOption(option, index)
        room = self._rows.viewport().rect() - _PADDING
        return (option.fontMetrics.boundingRect(room, _WRAP, option.text) + _PADDING).size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self.initStyleOption(option, index)
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        fill = palette.AMBER if self._rows.hasFocus() else palette.MUTED
        painter.fillRect(option.rect, QColor(*fill) if chosen else option.backgroundBrush)
        painter.setFont(option.font)
        painter.setPen(QColor(*(palette.INK if chosen else palette.TEXT)))
        painter.drawText(option.rect - _PADDING, _WRAP, option.text)
