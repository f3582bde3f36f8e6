"""The blind test's vote and its answer, each filling the room that it is given."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from peip_app import theme
from peip_app.audience.text import ScaledText
from peip_app.panels.drawing import projected_unit
from peip_app.panels.pen import CENTRE, Pen
from peip_app.translation import tr
from peip_app.window.inputs import key_name
from peip_assets import palette

_VOTE_KEYS = {"1": False, "2": True}  # whether it was told
_COLOURS = {False: palette.GOOD, True: palette.WARN}


class Possibility(NamedTuple):
    title: str
    meaning: str


ANSWERS = {
    False: Possibility(tr("It worked it out"), tr("It saw and heard only what a player would.")),
    True: Possibility(tr("It was told"), tr("The game told it where its opponent was.")),
}


def vote_of(event: QKeyEvent) -> bool | None:
    """A digit goes by its place, since on a French keyboard it would need Shift."""
    return _VOTE_KEYS.get(key_name(event, by_letter=True))


class _Choice(QPushButton):
    def __init__(self, told: bool) -> None:
        super().__init__(ANSWERS[told].title)
        self._told = told
        self.setAutoDefault(True)
        self.setAccessibleDescription(ANSWERS[told].meaning)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = projected_unit(self.window())
        area = QRectF(0, 0, self.width() / unit, self.height() / unit)
        with QPainter(self) as painter:
            pen, middle, width = Pen(painter, unit), area.center().y(), area.width() - 80
            lit = self.hasFocus() or self.underMouse()
            pen.fill(area, palette.TEXT if lit else palette.LINE, 24)
            pen.fill(area.adjusted(4, 4, -4, -4), palette.RAISED, 20)
            key, colour = str(1 + self._told), _COLOURS[self._told]
            pen.write(QRectF(40, middle - 250, width, 100), key, 72, palette.MUTED, align=CENTRE)
            title = QRectF(40, middle - 140, width, 170)
            pen.write(title, self.text(), 96, colour, bold=True, align=CENTRE)
            meaning = QRectF(40, middle + 40, width, 200)
            pen.write(meaning, ANSWERS[self._told].meaning, 52, align=CENTRE)


class Ballot(QWidget):
    voted = Signal(bool)  # that it was told

    def __init__(self) -> None:
        super().__init__()
        self.choices = [_Choice(told) for told in ANSWERS]
        for told, choice in zip(ANSWERS, self.choices, strict=True):
            choice.clicked.connect(partial(self._vote, told))
        self.setLayout(theme.row(*self.choices, margins=(24, 16, 24, 16), spacing=32))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # so that neither choice is the favourite

    def refuse_focus(self) -> None:
        for part in (self, *self.choices):
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (told := vote_of(event)) is not None and not event.isAutoRepeat():
            self._vote(told)
        else:
            super().keyPressEvent(event)

    def _vote(self, told: bool, checked: bool = False) -> None:
        self.voted.emit(told)


class Answer(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.verdict, self.title = ScaledText(84, bold=True), ScaledText(180, bold=True)
        self.meaning, self.tally = ScaledText(56, lines=2), ScaledText(40, colour=palette.MUTED)
        self.setLayout(theme.column(None, self.verdict, self.title, self.meaning, self.tally, None))

    def reveal(self, told: bool, vote: bool | None, tally: str) -> None:
        """With no `vote`, no one is right or fooled."""
        verdict = "" if vote is None else tr("Right!") if vote == told else tr("Fooled!")
        self.verdict.setText(verdict)
        self.title.setText(ANSWERS[told].title)
        self.title.tint(_COLOURS[told])
        self.meaning.setText(ANSWERS[told].meaning)
        self.tally.setText(tally)
