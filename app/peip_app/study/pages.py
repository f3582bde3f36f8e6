"""The pages of a visit. Each emits `done` with its answer, and shows all text as plain text."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QLayout, QLineEdit, QWidget

from peip.rulebook import RuleSection
from peip_app import theme
from peip_app.study import wording
from peip_app.study.wording import Words
from peip_app.translation import tr
from peip_assets import palette
from peip_lab.studies.design import ConsentItem
from peip_lab.studies.flags import Flag
from peip_lab.studies.records import LONGEST_PSEUDONYM, tidy

PAGE_WIDTH = 760


class Page(QWidget):
    done = Signal(object)

    def __init__(
        self, title: str, text: str, answers: Mapping[str, object], *more: QWidget | QLayout
    ) -> None:
        """`answers` has a button's caption for each."""
        super().__init__()
        self.title = theme.label(title, "title")
        self.text = theme.label(wording.unwrapped(text), "large")
        # A choice, such as consent, favours no answer, and a stray Enter does not make it.
        is_choice = len(answers) > 1
        self.buttons = [
            theme.button(caption, partial(self.answer, value), "" if is_choice else "primary")
            for caption, value in answers.items()
        ]
        for button in self.buttons if is_choice else ():
            button.setFont(theme.font(17))
        texts = [self.title, self.text] if text else [self.title]
        body = theme.column(None, *texts, *more, theme.row(*self.buttons), None, spacing=18)
        column = theme.holding(body, 12)
        column.setFixedWidth(theme.scaled(PAGE_WIDTH))
        self.sheet = theme.scrolling(theme.holding(theme.row(None, column, None)))
        self.sheet.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that the arrow keys scroll it
        self.setLayout(theme.column(self.sheet))
        self.setFocusProxy(self.buttons[0] if len(answers) == 1 else self.sheet)

    def answer(self, value: object) -> None:
        self.done.emit(value)


class ConsentPage(Page):
    def __init__(self, words: Words, items: Sequence[ConsentItem]) -> None:
        self._required = {item.id for item in items if item.required}
        self.boxes = {item.id: QCheckBox() for item in items}
        for item in items:
            self.boxes[item.id].setText(wording.consent_caption(item).replace("&", "&&"))
            self.boxes[item.id].setFont(theme.font(17))
        self.problem = theme.label(role="warning")
        self.problem.setFont(theme.font(15))
        ticks = theme.column(*map(theme.wrapping, self.boxes.values()), self.problem, spacing=10)
        super().__init__(words.title, words.text, words.answers, ticks)

    def answer(self, value: object) -> None:
        ticked = {name for name, box in self.boxes.items() if box.isChecked()}
        if value and not ticked >= self._required:
            self.problem.setText(wording.consent_wanting())
        else:
            self.done.emit(ticked if value else None)


class PseudonymPage(Page):
    def __init__(self, words: Words, last_one: str | None) -> None:
        self.field = QLineEdit(maxLength=LONGEST_PSEUDONYM)
        self.field.setFont(theme.font(22))
        problems = {
            "taken": tr("Then please choose another pseudonym."),
            "finished": tr(
                "You have already finished this study, and each person takes part once."
            ),
        }
        warning = theme.label(problems.get(last_one or "", ""), "warning")
        super().__init__(words.title, words.text, words.answers, self.field, warning)
        self.field.returnPressed.connect(partial(self.answer, None))
        self.setFocusProxy(self.field)

    def answer(self, value: object) -> None:
        if pseudonym := tidy(self.field.text()):
            self.done.emit(pseudonym[:LONGEST_PSEUDONYM])


class StopPage(Page):
    def __init__(self, code: str) -> None:
        text = tr(
            "You may stop, and need not say why. If you stop for now, you can come back with the "
            "same pseudonym and go on from here."
        )
        answers = {
            tr("Go on with the study"): "go on",
            tr("Stop for now"): "for now",
            tr("Stop for good"): "for good",
        }
        super().__init__(tr("Do you want to stop?"), text, answers, *code_labels(code))


def code_labels(code: str) -> list[QLabel]:
    told = tr("Please write this code down. Give it to the researcher to have your data erased.")
    shown = theme.label(code, "title")
    theme.tint(shown, palette.AMBER)
    shown.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return [theme.label(told, "large"), shown]


def rule_sections(sections: Sequence[RuleSection]) -> list[QLayout]:
    return [
        theme.column(theme.label(each.title, "section"), theme.label(each.text, "large"), spacing=4)
        for each in sections
    ]


class FlagsPage(Page):
    """For the researcher, in a pilot: whether this machine and these bounds suit each other."""

    def __init__(self, words: Words, flags: Sequence[Flag]) -> None:
        grid = QGridLayout()
        grid.setVerticalSpacing(6)
        for across, heading in enumerate((tr("Flag"), tr("Measured"), tr("Bound"))):
            grid.addWidget(theme.label(heading, "muted"), 0, across)
        for down, (flag, cells) in enumerate(wording.flag_rows(flags).items(), start=1):
            for across, text in enumerate(cells):
                grid.addWidget(cell := theme.label(text, "large"), down, across)
                theme.tint(cell, palette.WARN if flag.excludes else palette.TEXT)
        super().__init__(words.title, words.text, words.answers, grid)


class BreakPage(Page):
    def __init__(self, words: Words, seconds: int) -> None:
        super().__init__(words.title, words.text, words.answers)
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
