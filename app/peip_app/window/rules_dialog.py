"""The dialog that shows a game's rulebook."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from peip.rulebook import Rulebook
from peip_app import theme
from peip_app.translation import tr

_WIDTH = 680
_SHARE_OF_WINDOW = 0.85


class RulesDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, book: Rulebook) -> None:
        """The book is filled in already."""
        super().__init__(parent)
        self.setWindowTitle(tr("Rules"))
        labels = [
            label
            for section in book.sections
            for label in (theme.label(section.title, "section"), theme.label(section.text))
        ]
        pages = theme.scrolling(theme.holding(theme.column(*labels, None, spacing=10), margin=8))
        pages.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that the arrow keys scroll
        close = theme.button(tr("Close"), self.accept, "primary")
        close.setDefault(True)
        self.setLayout(theme.column(theme.label(title, "heading"), pages, close))
        room = parent.window().size() * _SHARE_OF_WINDOW
        self.resize(min(theme.scaled(_WIDTH), room.width()), room.height())
        pages.setFocus()
