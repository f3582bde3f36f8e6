"""The lab's figure for an agent in both modes, and the question that each mode answers."""

from PySide6.QtCore import QRectF

from peip_app.descriptions import MODE_QUESTIONS, MODES
from peip_app.panels.pen import CENTRE, RIGHT, Pen
from peip_app.translation import tr
from peip_app.watch.lab_finding import LabFinding, interval_text, value_text
from peip_app.watch.slides import Page
from peip_assets import palette
from peip_lab.stats.estimates import Estimate

_COLOURS = palette.AMBER, palette.VIOLET
_FULL_HEIGHT, _LEAST_WIDTH = 760, 1600  # with less room, it is drawn smaller
_FIGURE_WIDTH = 470


class ModeChart(Page[LabFinding]):
    def __init__(self) -> None:
        super().__init__(LabFinding())

    def spoken(self) -> str:
        return f"{self.content.conclusion} {self.content.source}"

    def unit(self) -> float:
        return min(
            super().unit(),
            max(self.height(), 1) / _FULL_HEIGHT,
            max(self.width(), 1) / _LEAST_WIDTH,
        )

    def draw(self, pen: Pen, area: QRectF) -> None:
        figure, width = self.content.figure, min(area.width(), 1800)
        left, top = (area.width() - width) / 2, (area.height() - _FULL_HEIGHT) / 2
        estimates = [figure.human_like, figure.open_cognition] if figure else [None, None]
        ends = [0.0, *(end for each in estimates if each for end in _ends(each))]
        for row, (mode, estimate, colour) in enumerate(
            zip(MODES, estimates, _COLOURS, strict=True)
        ):
            card = QRectF(left, top + 300 * row, width, 280)
            pen.fill(card, palette.RAISED, 16)
            line = QRectF(card.left() + 36, card.top() + 16, width - 72, 72)
            pen.write(line, MODES[mode], 56, colour, bold=True)
            pen.write(line.translated(0, 72), MODE_QUESTIONS[mode], 48)
            if estimate:
                _bar(pen, line.translated(0, 164), estimate, (min(ends), max(ends)), colour)
            else:
                pen.write(line.translated(0, 164), tr("not measured"), 48, palette.MUTED)
        line = QRectF(left, top + 606, width, 80)
        pen.write(line, self.content.conclusion, 50, bold=True, align=CENTRE)
        pen.write(line.translated(0, 70), self.content.source, 34, palette.MUTED, align=CENTRE)


def _bar(
    pen: Pen, area: QRectF, estimate: Estimate, span: tuple[float, float], colour: palette.Colour
) -> None:
    """From zero to its value, with its interval as a white line."""
    room = area.width() - _FIGURE_WIDTH - 150

    def between(one: float, other: float, height: float) -> QRectF:
        start, end = (room * (v - span[0]) / (span[1] - span[0] or 1) for v in sorted((one, other)))
        return QRectF(area.left() + start, area.center().y() - height / 2, end - start, height)

    value, (low, high) = estimate.value or 0, _ends(estimate)
    pen.fill(between(0, value, 60), colour, 6)
    pen.fill(between(low, high, 8), palette.WHITE)
    for end in (low, high):
        pen.fill(between(end, end, 40).adjusted(-3, 0, 3, 0), palette.WHITE)
    figure = QRectF(area.left() + room, area.top() - 8, 250, area.height() + 16)
    pen.write(figure, value_text(estimate), 68, colour, bold=True, align=RIGHT)
    pen.write(area.adjusted(room + 270, 0, 0, 0), f"({interval_text(estimate)})", 42)


def _ends(estimate: Estimate) -> tuple[float, float]:
    return estimate.interval or (estimate.value or 0, estimate.value or 0)
