"""The Watch tab's vote on a blind round, and then its answer."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from peip.errors import BadInput
from peip.records.replay import Replay
from peip_app import theme
from peip_app.audience.ballot import Answer, Ballot
from peip_app.audience.controller import announce_vote
from peip_app.audience.text import headline
from peip_app.audience.vote import Reveal, Vote
from peip_app.translation import tr
from peip_app.watch.blind import BlindTest
from peip_lab.storage.store import Store


class BlindPage(QWidget):
    replay_chosen = Signal(Replay)

    def __init__(self, test: BlindTest, store: Store, back: Callable[[], object]) -> None:
        super().__init__()
        self._test, self._store = test, store
        self._replay: Replay | None = None
        self._again: Callable[[], object] = back
        self.ballot, self.answer = Ballot(), Answer()
        self.ballot.voted.connect(self._reveal)
        self._pages = QStackedLayout()
        self._pages.addWidget(self.ballot)
        self._pages.addWidget(self.answer)
        self.note = theme.label(role="muted")
        self._afterwards = (
            theme.button(tr("Again"), lambda: self._again(), "primary"),
            theme.button(tr("How did it know?"), lambda: self.replay_chosen.emit(self._replay)),
        )
        (question := headline()).setText(tr("Did it work it out, or was it told?"))
        buttons = *self._afterwards, theme.button(tr("Back"), back)
        foot = theme.row(self.note, *buttons, stretch=[self.note])
        self.setLayout(theme.column(question, self._pages, foot, stretch=[self._pages]))

    def ask(self, replay: Replay, again: Callable[[], object]) -> None:
        self._replay, self._again = replay, again
        self.note.setText(tr("Leave this screen, and the round is neither counted nor stored."))
        self._turn_to(self.ballot)
        self.ballot.setFocus()
        announce_vote(self, Vote())

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # not by minimising
            announce_vote(self, None)

    def _reveal(self, told: bool) -> None:
        assert self._replay
        self._test.vote(told)
        reveal = Reveal(self._test.oracle, told, self._test.tally())
        self.answer.reveal(*reveal)
        announce_vote(self, Vote(reveal))
        try:
            self.note.setText(self._store.keep(self._replay) or "")
        except BadInput as error:
            self.note.setText(str(error))
        self._turn_to(self.answer)
        self._afterwards[0].setFocus()

    def _turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        for button in self._afterwards:
            button.setVisible(page is self.answer)
