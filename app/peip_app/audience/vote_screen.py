"""The audience's copy of the vote on a blind round, and then of its answer."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from peip_app import theme
from peip_app.audience.ballot import Answer, Ballot
from peip_app.audience.text import ScaledText, headline
from peip_app.audience.vote import Vote
from peip_app.translation import tr
from peip_assets import palette


class VoteScreen(QWidget):
    """It covers its window. The vote itself is cast in the player's."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.ballot, self.answer, self._caption = Ballot(), Answer(), ScaledText(44, lines=2)
        self.ballot.refuse_focus()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._pages = pages = QStackedLayout()
        pages.addWidget(self.ballot)
        pages.addWidget(self.answer)
        (question := headline()).setText(tr("Did it work it out, or was it told?"))
        self.setLayout(theme.column(question, pages, self._caption, stretch=[pages]))
        self.hide()

    def display(self, vote: Vote | None) -> None:
        if vote and vote.reveal:
            self.answer.reveal(*vote.reveal)
            self._pages.setCurrentWidget(self.answer)
            self._caption.setText(
                tr("Watching can only suggest the answer. A firewall settles it.")
            )
        else:
            self._pages.setCurrentWidget(self.ballot)
            self._caption.setText(tr("Hands up for each!"))
        self.setVisible(vote is not None)
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(*palette.BACKDROP))
