"""The button at the foot of a panel, which swaps its summary for its details."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from peip_app import theme


class Details(QPushButton):
    def __init__(
        self, panel: QWidget, summary: QWidget, details: QWidget, caption: str, *beside: QWidget
    ) -> None:
        """It lays the panel out."""
        super().__init__(caption)
        self.setProperty("role", "chip")
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must leave the keys with the game
        pages, foot = (summary, details), theme.row(*beside, None, self)
        panel.setLayout(theme.column(*pages, foot, margins=(8, 4, 8, 4), spacing=2, stretch=pages))
        details.hide()
        self.toggled.connect(summary.setHidden)
        self.toggled.connect(details.setVisible)
