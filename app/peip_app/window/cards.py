"""The cards that are laid over a match: pause, and result."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontDatabase, QTextCursor
from PySide6.QtWidgets import QFrame, QLabel, QPlainTextEdit, QVBoxLayout, QWidget

from peip.records.result import Result
from peip_app import theme
from peip_app.window.plan import PERSON_SEAT
from peip_app.wording import marked_name
from peip_assets import palette

_NARROW, _WIDE = 400, 720
_OUTCOMES = {
    "win": ("Victory", palette.AMBER),
    "lose": ("Defeat", palette.CYAN),
    "draw": ("Draw", palette.TEXT),
}


def outcome(result: Result) -> str:
    """For the person: "win", "lose" or "draw"."""
    mine = result.seats[PERSON_SEAT]
    if not result.complete:
        return "lose" if mine.status == "forfeit" else "win"
    rivals = [seat.score for seat in result.seats if seat is not mine]
    lead = mine.score - max(rivals, default=0)
    return "win" if lead > 0 else "lose" if lead < 0 else "draw"


class Card(QFrame):
    def __init__(self, *rows: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setFixedWidth(_NARROW)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(28, 22, 28, 24)
        layout.setSpacing(10)
        for row in rows:
            if isinstance(row, QLabel):
                row.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(row)


class PauseCard(Card):
    resumed = Signal()
    left = Signal()

    def __init__(self) -> None:
        self._controls = theme.label(role="muted")
        resume = theme.button("Resume", lambda: self.resumed.emit(), "primary")
        leave = theme.button("Leave the match", lambda: self.left.emit())
        super().__init__(theme.label("Paused", "title"), self._controls, resume, leave)
        self.setFocusProxy(resume)

    def list_controls(self, lines: list[str]) -> None:
        self._controls.setText("\n".join(lines))


class ResultCard(Card):
    rematch = Signal()
    left = Signal()

    def __init__(self) -> None:
        self._outcome = theme.label(role="title")
        self._score = theme.label(role="heading")
        self._details = theme.label(role="muted")
        self._warning = theme.label(role="warning")
        self.trace = QPlainTextEdit(readOnly=True)  # the end of a forfeiting agent's log
        self.trace.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.trace.setFixedHeight(170)
        again = theme.button("Rematch", lambda: self.rematch.emit(), "primary")
        leave = theme.button("Start screen", lambda: self.left.emit())
        super().__init__(
            self._outcome, self._score, self._details, self._warning, self.trace, again, leave
        )
        self.setFocusProxy(again)

    def present(self, result: Result, summary: str, warning: str | None, trace: str) -> None:
        word, colour = _OUTCOMES[outcome(result)]
        self._outcome.setText(word if result.complete else f"{word} by forfeit")
        theme.tint(self._outcome, colour)
        self._score.setText(summary)
        lines = []
        for seat in result.seats:
            name = (
                "You" if seat.kind == "person" else marked_name(seat.player, seat.privilege_types)
            )
            if seat.forfeited:
                lines.append(f"{name} forfeited: {seat.reason}")
            elif seat.peak_apm is not None:
                lines.append(f"{name}: {seat.actions.accepted} actions, peak {seat.peak_apm} APM")
        if not warning:
            kind = "synthetic match" if result.synthetic else "match"
            lines.append(f"Stored as {kind} {result.id[:8]}")
        self._details.setText("\n".join(lines))
        self._warning.setText(warning or "")
        self._warning.setVisible(bool(warning))
        self.trace.setPlainText(trace)
        self.trace.moveCursor(QTextCursor.MoveOperation.End)
        self.trace.setVisible(bool(trace))
        self.setFixedWidth(_NARROW if result.complete and not trace else _WIDE)
