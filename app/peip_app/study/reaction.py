"""A simple reaction-time test: from the painting of a signal to the press of a key."""

import random
import time

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from peip_app.study.pages import Page
from peip_app.study.wording import Words
from peip_app.translation import tr
from peip_app.window.picture import write
from peip_assets import palette
from peip_lab.studies.records import SOONEST_MS, WAIT_MS, Reactions

_RADIUS = 70


class ReactionTest(QWidget):
    done = Signal(object)

    def __init__(self, trials: int) -> None:
        super().__init__()
        self._trials = trials
        self._times: list[float] = []
        self._too_soon = 0
        self._lit = False
        self._lit_at = 0.0
        self._note = ""
        self._wait = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._wait.timeout.connect(self._light)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ms = (time.perf_counter() - self._lit_at) * 1000
        if event.key() != Qt.Key.Key_Space or event.isAutoRepeat():
            return
        if self._lit and ms >= SOONEST_MS:
            self._times.append(round(ms, 1))
            self._note = ""
        else:
            self._too_soon += 1
            self._note = tr("Too soon. Wait for the light.")
        if len(self._times) == self._trials:
            self.done.emit(Reactions(self._times, self._too_soon))
        else:
            self._arm()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._arm()  # which also throws away a trial that the focus was lost in

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._wait.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(*palette.BACKDROP))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(*palette.LINE))
            painter.setBrush(QColor(*(palette.AMBER if self._lit else palette.PANEL)))
            painter.drawEllipse(QPointF(area.center()), _RADIUS, _RADIUS)
            told = self._note or tr("Press Space as soon as the disc lights up.")
            text = f"{told}\n{len(self._times) + 1} / {self._trials}"
            write(painter, area.translated(0, 2.2 * _RADIUS), text, 18, palette.MUTED)

    def _arm(self) -> None:
        self._lit = False
        self._wait.start(random.randint(*WAIT_MS))
        self.update()

    def _light(self) -> None:
        self._lit = True
        centre, side = self.rect().center(), 2 * _RADIUS + 6
        self.repaint(centre.x() - side // 2, centre.y() - side // 2, side, side)
        self._lit_at = time.perf_counter()


class ReactionPages(QStackedWidget):
    """What to do, and then the test."""

    done = Signal(object)

    def __init__(self, words: Words, trials: int) -> None:
        super().__init__()
        self.addWidget(introduction := Page(words.title, words.text, words.answers))
        self.test = ReactionTest(trials)
        self.addWidget(self.test)
        self.setFocusProxy(introduction)
        introduction.done.connect(self._begin)
        self.test.done.connect(self.done)

    def _begin(self) -> None:
        self.setCurrentWidget(self.test)
        self.setFocusProxy(self.test)
        self.test.setFocus()
