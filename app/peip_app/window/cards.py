"""The cards that are laid over a match: pause, and result."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFontDatabase, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QLabel, QPlainTextEdit, QPushButton, QWidget

from peip.records.replay import Replay
from peip.records.result import Result, SeatResult
from peip_app import theme
from peip_app.endings import Headline, clock_and_usage, names_in
from peip_app.translation import tr
from peip_assets import palette
from peip_lab.live.plan import Plan
from peip_lab.live.purposes import EXHIBITION
from peip_lab.live.session import Conclusion

CardButton = tuple[str, Callable[[], object]]  # a button's caption, and what it does

_NARROW, _WIDE = 400, 720
_LINES_A_COLUMN, _MOST_COLUMNS = 16, 3  # of controls, so that the pause card fits a small screen


def replay_caption(replay: Replay) -> str:
    """For the button that opens it. Only an agent's inference is narrated, in our own games."""
    only_people = all(seat.kind == "person" for seat in replay.result.seats)
    return tr("Watch the replay") if replay.outside or only_people else tr("How did it know?")


class Card(QFrame):
    _STRAY: tuple[Qt.Key, ...] = (Qt.Key.Key_Left, Qt.Key.Key_Right)

    def __init__(self, *rows: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setFixedWidth(theme.scaled(_NARROW))
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self._buttons: list[QPushButton] = []
        self._rows = theme.column(*rows, margins=(28, 22, 28, 24), spacing=10)
        self.setLayout(self._rows)
        for row in rows:
            if isinstance(row, QLabel):
                row.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def set_buttons(self, buttons: Sequence[CardButton], favour: bool = True) -> None:
        """The first is the one that Enter presses. A ballot must not `favour` it by its look."""
        self.setFocusProxy(None)  # type: ignore[arg-type]
        for button in self._buttons:
            button.setParent(None)
            button.deleteLater()
        self._buttons = [
            theme.button(text, do, "primary" if favour and not index else "")
            for index, (text, do) in enumerate(buttons)
        ]
        for button in self._buttons:
            self._rows.addWidget(button)
            button.installEventFilter(self)
        if self._buttons:
            self.setFocusProxy(self._buttons[0])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The game's keys are still busy when a card comes up, and must not work it."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        vertical = event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        stray = vertical and (event.isAutoRepeat() or len(self._buttons) == 1)
        return stray or event.key() in self._STRAY


class PauseCard(Card):
    def __init__(self) -> None:
        self._columns = [theme.label(role="muted") for _ in range(_MOST_COLUMNS)]
        for column in self._columns:
            column.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        controls = theme.holding(theme.row(*self._columns))
        self.waiting = theme.label(tr("Waiting for the guest…"), "warning")
        super().__init__(theme.label(tr("Paused"), "title"), self.waiting, controls)
        self.waiting.hide()

    def list_controls(self, lines: list[str]) -> None:
        length = max(_LINES_A_COLUMN, ceil(len(lines) / _MOST_COLUMNS))
        for index, column in enumerate(self._columns):
            theme.show_text(column, "\n".join(lines[index * length : (index + 1) * length]))
        self.setFixedWidth(_WIDE if len(lines) > length else theme.scaled(_NARROW))


class ResultCard(Card):
    _STRAY = (*Card._STRAY, Qt.Key.Key_Space)  # which fires in many games

    def __init__(self) -> None:
        self._outcome = theme.label(role="title")
        self._score = theme.label(role="heading")
        self._details = theme.label(role="muted")
        self._warning = theme.label(role="warning")
        self.trace = QPlainTextEdit(readOnly=True)  # the end of a forfeiting agent's log
        self.trace.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.trace.setFixedHeight(170)
        super().__init__(self._outcome, self._score, self._details, self._warning, self.trace)

    def present(self, plan: Plan, conclusion: Conclusion, told: Headline) -> None:
        self.say(told.title, told.heading, told.remark)
        theme.tint(self._outcome, told.colour)
        if conclusion.replay:
            self._add_details(plan, conclusion.replay.result, conclusion, told.remark)

    def _add_details(self, plan: Plan, result: Result, conclusion: Conclusion, remark: str) -> None:
        names = names_in(result, plan.seat)
        seats, clocks = map(_about, names, result.seats), map(clock_and_usage, names, result.seats)
        lines = [line for line in (remark, _cut_short(result), *seats, *clocks) if line]
        if result.purpose == EXHIBITION:
            lines.append(tr("An audience saw the truth, so it counts toward no scale."))
        if result.synthetic and not conclusion.warning:
            lines.append(tr("Stored as synthetic match {id}", id=result.id[:8]))
        elif not conclusion.warning:
            lines.append(tr("Stored as match {id}", id=result.id[:8]))
        # In a study or a blind test, how the opponent played is not the person's to know.
        details, trace = (
            ("\n".join(lines), conclusion.trace) if plan.purpose.casual else (remark, "")
        )
        theme.show_text(self._details, details)
        self.trace.setPlainText(trace)
        self.trace.moveCursor(QTextCursor.MoveOperation.End)
        self.trace.setVisible(bool(trace))
        forfeit = not (result.complete or result.void)
        self.setFixedWidth(_WIDE if trace or forfeit else theme.scaled(_NARROW))

    def warn(self, warning: str | None) -> None:
        theme.show_text(self._warning, warning or "")

    def say(self, title: str, heading: str, details: str) -> None:
        theme.show_text(self._outcome, title)
        theme.show_text(self._score, heading)
        theme.show_text(self._details, details)
        theme.tint(self._outcome, palette.AMBER)
        self._warning.hide()
        self.trace.hide()
        self.setFixedWidth(theme.scaled(_NARROW))


def _cut_short(result: Result) -> str | None:
    match result.source and result.source.ending:
        case "episode limit":
            return tr("The episode limit of {count} steps ended it.", count=f"{result.ticks:,}")
        case "truncated":
            return tr(
                "The game's own limit ended it, after {count} steps.", count=f"{result.ticks:,}"
            )
    return None


def _about(name: str, seat: SeatResult) -> str | None:
    if seat.forfeited:
        return tr("{name} forfeited: {reason}", name=name, reason=seat.reason)
    if seat.peak_apm is None:
        return None
    counts = {"count": seat.actions.accepted, "apm": seat.peak_apm}
    return tr("{name}: {count} actions, peak {apm} APM", name=name, **counts)
