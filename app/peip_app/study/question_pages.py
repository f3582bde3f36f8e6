"""The pages of a visit that ask questions: a study's own, and those on the rules."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QCheckBox,
    QGridLayout,
    QLayout,
    QLineEdit,
    QRadioButton,
    QSizePolicy,
    QWidget,
)

from peip.rulebook import Rulebook
from peip_app import theme
from peip_app.study.pages import PAGE_WIDTH, Page, rule_sections
from peip_app.study.wording import Words, advice_on, question_heading, questions_on
from peip_app.translation import tr
from peip_lab.studies.answers import LONGEST_ANSWER, Given, UnusableAnswer, points_of, read_answer
from peip_lab.studies.design import Question

_CENTRED = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class QuestionField(QWidget):
    def __init__(self, question: Question) -> None:
        super().__init__()
        self.question = question
        self.is_typed = question.kind in ("text", "number")
        self.typed = QLineEdit(maxLength=LONGEST_ANSWER)
        self.options = QButtonGroup(self, exclusive=question.kind != "many")
        self._values = (
            [*map(str, points_of(question))] if question.kind == "scale" else question.choices
        )
        self.problem = theme.label(role="warning")
        self.problem.setFont(theme.font(15))
        self.problem.hide()
        heading = theme.label(question_heading(question), "large")
        self.setLayout(
            theme.column(heading, self._input(), self.problem, margins=(0, 4, 0, 4), spacing=8)
        )

    def given(self) -> Given:
        if self.is_typed:
            return self.typed.text()
        chosen = [self._values[self.options.id(b)] for b in self.options.buttons() if b.isChecked()]
        return chosen if self.question.kind == "many" else "".join(chosen)

    def check(self) -> bool:
        """Says beneath it what is wrong, if anything is."""
        try:
            read_answer(self.question, self.given())
        except UnusableAnswer as unusable:
            theme.show_text(self.problem, advice_on(self.question, unusable))
            return False
        self.problem.hide()
        return True

    def _input(self) -> QWidget | QLayout:
        self.typed.setFont(theme.font(16))
        self.typed.setProperty("role", "answer")
        self.typed.setAccessibleName(self.question.text)
        match self.question.kind:
            case "text":
                return self.typed
            case "number":
                self.typed.setFixedWidth(theme.scaled(140))
                return theme.row(self.typed, None)
            case "scale":
                return self._scale()
        return self._choices()

    def _choices(self) -> QLayout:
        """On one row if they fit, and else one to a line: a wrapped row would hide their order."""
        kind = QCheckBox if self.question.kind == "many" else QRadioButton
        options = [self._option(kind, index, text) for index, text in enumerate(self._values)]
        texts = sum(each.fontMetrics().horizontalAdvance(each.text()) + 50 for each in options)
        if texts > theme.scaled(PAGE_WIDTH) - 24:
            return theme.column(*map(theme.wrapping, options), spacing=6)
        return theme.row(*options, None, spacing=22)

    def _scale(self) -> QLayout:
        """Equal columns, so that the points look evenly spaced whatever their anchors say."""
        grid, anchors, count = QGridLayout(), self.question.anchors, len(self._values)
        for index, point in enumerate(self._values):
            grid.addWidget(self._option(QRadioButton, index, point), 0, index, _CENTRED)
            grid.setColumnStretch(index, 1)
        if len(anchors) == count:
            places = [(index, 1, _CENTRED) for index in range(count)]
        else:
            half, edges = count // 2, Qt.AlignmentFlag
            places = [(0, half, edges.AlignLeft), (count - half, half, edges.AlignRight)]
        for text, (column, span, alignment) in zip(anchors, places, strict=False):
            anchor = theme.label(text)
            anchor.setFont(theme.font(15))
            anchor.setAlignment(alignment)
            anchor.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
            grid.addWidget(anchor, 1, column, 1, span)
        return grid

    def _option(self, kind: type[QAbstractButton], index: int, text: str) -> QAbstractButton:
        self.options.addButton(option := kind(), index)
        option.setText(text.replace("&", "&&"))
        option.setFont(theme.font(15))
        return option


class QuestionsPage(Page):
    def __init__(
        self, title: str, text: str, questions: Sequence[Question], *below: QWidget
    ) -> None:
        self.fields = {question.id: QuestionField(question) for question in questions}
        super().__init__(title, text, {tr("Continue"): None}, *self.fields.values(), *below)
        first, last = (self.fields[questions[place].id] for place in (0, -1))
        # Never the button: a second Enter on the page before must not skip this one.
        self.setFocusProxy(first.typed if first.is_typed else self.sheet)
        last.typed.returnPressed.connect(
            lambda: self.answer(None) if last.given() else last.check()
        )

    def answer(self, value: object) -> None:
        if wanting := [field for field in self.fields.values() if not field.check()]:
            theme.timer(self, 0, partial(self.sheet.ensureWidgetVisible, wanting[0]), True).start()
        else:
            self.done.emit(self.answers())

    def answers(self) -> object:
        return {name: field.given() for name, field in self.fields.items()}


class ComprehensionPage(QuestionsPage):
    """The rules are at hand, as they are for an agent: it tests understanding, not memory."""

    def __init__(self, words: Words, rulebook: Rulebook) -> None:
        rules = theme.holding(theme.column(*rule_sections(words.sections)))
        rules.hide()
        reveal = theme.button(tr("Show the rules again"))
        reveal.setCheckable(True)
        reveal.toggled.connect(rules.setVisible)
        super().__init__(words.title, words.text, questions_on(rulebook), reveal, rules)

    def answers(self) -> object:
        return {name: field.options.checkedId() for name, field in self.fields.items()}
