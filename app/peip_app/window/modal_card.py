"""A card over the whole window, while slow work is done on another thread or a question is put."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QProgressBar, QWidget

from peip.errors import BadInput, describe_error
from peip_app import theme
from peip_app.translation import tr
from peip_app.window.cards import Card, CardButton
from peip_assets import palette

Made = TypeVar("Made")
_POLL_MS = 20
_WIDTH = 480


class ModalCard(QWidget):
    """It goes when a button is pressed, and when its owner goes out of sight."""

    lifted = Signal()

    def __init__(
        self, owner: QWidget, heading: str, text: str, buttons: Sequence[CardButton]
    ) -> None:
        """The last button is the one that Esc presses."""
        super().__init__(window := owner.window())
        self._owner, self._focus = owner, window.focusWidget()
        self._escape = buttons[-1][1]
        self._poll = theme.timer(self, _POLL_MS, lambda: None)
        self._progress = QProgressBar(maximum=0, textVisible=False)
        self._progress.setFixedHeight(6)
        card = Card(theme.label(heading, "heading"), theme.label(text, "muted"), self._progress)
        card.setFixedWidth(theme.scaled(_WIDTH))
        card.set_buttons([(text, partial(self._lift, do)) for text, do in buttons], favour=False)
        QGridLayout(self).addWidget(card, 0, 0, Qt.AlignmentFlag.AlignCenter)
        self._progress.hide()
        self.setGeometry(window.rect())
        for watched in {owner, window}:
            watched.installEventFilter(self)
        self.show()
        card.setFocus()

    def wait_for(self, future: Future[Any], then: Callable[[], object]) -> None:
        self._progress.show()
        self.setFocus()  # a Space that is meant for the coming game must not cancel it
        self._poll.timeout.connect(lambda: self._lift(then) if future.done() else None)
        self._poll.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self.window().rect())
        elif event.type() == QEvent.Type.Hide and not event.spontaneous():  # not by minimising
            self._lift(lambda: None)
        return False

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab stays among its own buttons."""
        return any(
            super(ModalCard, self).focusNextPrevChild(next)
            and self.isAncestorOf(self.window().focusWidget())
            for _ in self.window().findChildren(QWidget)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._lift(self._escape)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(*palette.BACKDROP, 240))

    def _lift(self, then: Callable[[], object]) -> None:
        self._poll.stop()
        for watched in {self._owner, self.window()}:
            watched.removeEventFilter(self)
        if self._focus:
            self._focus.setFocus()
        self.hide()
        self.deleteLater()
        self.lifted.emit()
        then()


def prepare(
    owner: QWidget,
    what: str,
    work: Callable[[], Made],
    then: Callable[[Made], object],
    failed: Callable[[BadInput], object],
    cancelled: Callable[[], object] = lambda: None,
) -> ModalCard:
    """Cancelled work runs on unseen. Work that can stop should do so when the card is lifted."""
    future: Future[Made] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BadInput as error:
            future.set_exception(error)
        except Exception as error:  # or the modal would never lift
            future.set_exception(BadInput(describe_error(error)))

    def finish() -> None:
        try:
            then(future.result())
        except BadInput as error:
            failed(error)

    modal = ModalCard(owner, tr("Preparing…"), what, [(tr("Cancel"), cancelled)])
    modal.wait_for(future, finish)
    threading.Thread(target=run, name="preparing", daemon=True).start()
    return modal
