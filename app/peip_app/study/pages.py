"""The pages of a visit. Each emits `done` with its answer, and shows all text as plain text."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLayout, QLineEdit, QRadioButton, QWidget

from peip_app import theme
from peip_app.translation import tr
from peip_assets import palette
from peip_lab.studies.design import Question
from peip_lab.studies.flags import Flag
from peip_lab.studies.records import LONGEST_PSEUDONYM, tidy, tidy_answer

_WIDTH = 760
_LONGEST_ANSWER = 2000


class Page(QWidget):
    done = Signal(object)

    def __init__(
        self, title: str, text: str, answers: Sequence[str], *more: QWidget | QLayout
    ) -> None:
        """The answer is the number of the button that was pressed."""
        super().__init__()
        self.title = theme.label(title, "title")
        # A file's lines are wrapped for its editor, and only a blank one parts paragraphs.
        self.text = theme.label(re.sub(r"(?<=\S) *\n(?=[^\s•*-])", " ", text), "large")
        # A choice, such as consent, favours no answer, and a stray Enter does not make it.
        is_choice = len(answers) > 1
        self.buttons = [
            theme.button(caption, partial(self.answer, index), "" if is_choice else "primary")
            for index, caption in enumerate(answers)
        ]
        for button in self.buttons if is_choice else ():
            button.setFont(theme.font(17))
        body = theme.column(None, self.title, self.text, *more, theme.row(*self.buttons), None)
        body.setSpacing(18)
        column = theme.holding(body, 12)
        column.setFixedWidth(theme.scaled(_WIDTH))
        self._sheet = theme.scrolling(theme.holding(theme.row(None, column, None)))
        self._sheet.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that the arrow keys scroll it
        self.setLayout(theme.column(self._sheet))
        self.setFocusProxy(self.buttons[0] if len(answers) == 1 else self._sheet)

    def answer(self, index: int) -> None:
        self.done.emit(index)


class ConsentPage(Page):
    def __init__(self, title: str, text: str) -> None:
        super().__init__(title, text, [tr("I agree to take part"), tr("I do not agree")])


class PseudonymPage(Page):
    def __init__(self, problem: str) -> None:
        self.field = QLineEdit(maxLength=LONGEST_PSEUDONYM)
        self.field.setFont(theme.font(22))
        text = tr(
            "Type the code that you were given, or make one up that you will remember. Do "
            "not use your name."
        )
        warning = theme.label(problem, "warning")
        super().__init__(tr("Your pseudonym"), text, [tr("Continue")], self.field, warning)
        self.field.returnPressed.connect(partial(self.answer, 0))
        self.setFocusProxy(self.field)

    def answer(self, index: int) -> None:
        if pseudonym := tidy(self.field.text()):
            self.done.emit(pseudonym[:LONGEST_PSEUDONYM])


class QuestionsPage(Page):
    def __init__(self, questions: Sequence[Question]) -> None:
        self._questions = questions
        self.fields: dict[str, QLineEdit | QButtonGroup] = {}
        parts = [theme.column(theme.label(q.text, "large"), self._field(q)) for q in questions]
        text = tr("You may leave any of them out.")
        super().__init__(tr("A few questions"), text, [tr("Continue")], *parts)
        for part in parts:
            part.setSpacing(8)
            part.setContentsMargins(0, 6, 0, 6)
        self.setFocusProxy(self._sheet)  # a second Enter on the page before must not skip this one

    def answer(self, index: int) -> None:
        answers = {}
        for question in self._questions:
            field = self.fields[question.id]
            if isinstance(field, QLineEdit):
                answers[question.id] = tidy_answer(field.text())
            else:
                answers[question.id] = [*question.choices, ""][field.checkedId()]
        self.done.emit(answers)

    def _field(self, question: Question) -> QWidget | QLayout:
        if not question.choices:
            field = self.fields[question.id] = QLineEdit(maxLength=_LONGEST_ANSWER)
            return field
        group, grid = QButtonGroup(), QGridLayout()
        self.fields[question.id] = group
        across = max(1, min(5, 80 // (max(map(len, question.choices)) + 4)))
        for index, choice in enumerate(question.choices):
            group.addButton(option := QRadioButton(choice.replace("&", "&&")), index)
            option.setFont(theme.font(15))
            grid.addWidget(option, *divmod(index, across))
        return grid


class FlagsPage(Page):
    """For the researcher, in a pilot: whether this machine and these bounds suit each other."""

    def __init__(self, flags: Sequence[Flag]) -> None:
        grid = QGridLayout()
        grid.setVerticalSpacing(6)
        for across, heading in enumerate((tr("Flag"), tr("Measured"), tr("Bound"))):
            grid.addWidget(theme.label(heading, "muted"), 0, across)
        for down, flag in enumerate((each for each in flags if each.value is not None), start=1):
            sign = "≥" if flag.at_least else "≤"
            bound = "" if flag.bound is None else f"{sign} {flag.bound:g}{flag.unit}"
            for across, text in enumerate((flag.key, f"{flag.value:g}{flag.unit}", bound)):
                grid.addWidget(cell := theme.label(text, "large"), down, across)
                theme.tint(cell, palette.WARN if flag.excludes else palette.TEXT)
        if past := ", ".join(flag.key for flag in flags if flag.excludes):
            text = tr("A scored match like this would be left out, for {flags}.", flags=past)
        else:
            text = tr("A scored match like this would count.")
        super().__init__(tr("Quality flags"), text, [tr("Continue")], grid)


class BreakPage(Page):
    def __init__(self, seconds: int) -> None:
        super().__init__(tr("A short break"), tr("Rest your eyes and hands."), [tr("Continue")])
        self._left = seconds + 1
        self._clock = QTimer(self, interval=1000)
        self._clock.timeout.connect(self._count)
        self._clock.start()
        self._count()

    def _count(self) -> None:
        self._left -= 1
        self.buttons[0].setEnabled(self._left <= 0)
        self.buttons[0].setText(str(self._left) if self._left > 0 else tr("Continue"))
        if self._left <= 0:
            self._clock.stop()
            self.setFocus()
