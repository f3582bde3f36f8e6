"""Draws people's scores as a histogram with an agent marked on it, or the lack of any."""

from collections import Counter

from PySide6.QtCore import QRectF

from peip_app.figures import score_text
from peip_app.panels.drawing import Drawing
from peip_app.panels.human_scale_model import Distribution
from peip_app.panels.listing import TEXT_SIZE, TITLE_HEIGHT, TITLE_SIZE
from peip_app.panels.pen import CENTRE, RIGHT, Pen
from peip_app.translation import tr
from peip_assets import palette

_BINS = 20
_ROW = 38
_TALLEST_BLOCK = 26


class DistributionDrawing(Drawing[Distribution]):
    def __init__(self, projected: bool = False) -> None:
        super().__init__(Distribution(), projected)
        self.take_spare_room()

    def spoken(self) -> str:
        return f"{self.content.title}. {self.content.remark}"

    def draw(self, pen: Pen, area: QRectF) -> None:
        shown, width = self.content, area.width()
        title = QRectF(0, 0, width, TITLE_HEIGHT)
        pen.write(title, shown.title, TITLE_SIZE, palette.AMBER, bold=True)
        plot = area.adjusted(0, TITLE_HEIGHT, 0, -_ROW - 4)
        axis = QRectF(0, plot.bottom() + 4, width, _ROW)
        pen.fill(QRectF(0, plot.bottom(), width, 3), palette.MUTED)
        if shown.scores:
            pen.write(axis, shown.remark, TEXT_SIZE, palette.MUTED, align=CENTRE)
            _draw_scores(pen, plot, axis, shown)
        else:
            pen.write(plot, shown.remark, TEXT_SIZE, align=CENTRE)
            pen.write(axis, tr("low score"), TEXT_SIZE, palette.MUTED)
            pen.write(axis, tr("high score"), TEXT_SIZE, palette.MUTED, align=RIGHT)


def _draw_scores(pen: Pen, plot: QRectF, axis: QRectF, shown: Distribution) -> None:
    """One block for each score."""
    every = [*shown.scores, *([] if shown.agent_score is None else [shown.agent_score])]
    low, high, pitch = min(every), max(every), plot.width() / _BINS

    def place(score: float) -> float:
        """In bins, with the lowest and the highest in the middle of the outermost."""
        return 0.5 + (_BINS - 1) * ((score - low) / (high - low) if high > low else 0.5)

    if high > low:
        pen.write(axis, score_text(round(low, 1)), TEXT_SIZE, palette.MUTED)
        pen.write(axis, score_text(round(high, 1)), TEXT_SIZE, palette.MUTED, align=RIGHT)
    counts = Counter(int(place(score)) for score in shown.scores)
    block = min(_TALLEST_BLOCK, max(plot.height() - _ROW, 8) / max(counts.values()))
    gap = 3 if block > 9 else 0
    for column, count in counts.items():
        for level in range(1, count + 1):
            top = plot.bottom() - level * block
            pen.fill(QRectF(column * pitch + 2, top, pitch - 4, block - gap), palette.AMBER)
    if shown.agent_score is not None:
        x = place(shown.agent_score) * pitch
        pen.fill(QRectF(x - 3, plot.top() + _ROW, 6, plot.height() - _ROW + 3), palette.CYAN)
        label = f"{shown.agent} {score_text(round(shown.agent_score, 1))}"
        wide = min(pen.width_of(label, TEXT_SIZE, bold=True), plot.width())
        left = min(max(x - wide / 2, 0), plot.width() - wide)
        pen.write(QRectF(left, plot.top(), wide, _ROW), label, TEXT_SIZE, palette.CYAN, bold=True)
