"""The tour's pages that have no match on them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from peip_app.panels.distribution import DistributionDrawing
from peip_app.panels.drawing import Content, Drawing
from peip_app.panels.pen import CENTRE, Pen
from peip_assets import palette
from peip_assets.palette import Colour

Point = tuple[str, str, Colour]  # a title, what it means, and the title's colour

_GAP = 24


class Page(Drawing[Content]):
    """A drawing that takes all the room that there is."""

    def __init__(self, content: Content) -> None:
        super().__init__(content, projected=True)
        self.take_spare_room()


class Points(Page[Sequence[Point]]):
    """A few cards, one under another."""

    def __init__(self) -> None:
        super().__init__(())

    def spoken(self) -> str:
        return " ".join(f"{title}: {text}" for title, text, _ in self.content)

    def draw(self, pen: Pen, area: QRectF) -> None:
        count = max(len(self.content), 1)
        pitch = min(area.height() / count, 340)
        width, top = min(area.width(), 1720), (area.height() - pitch * count + _GAP) / 2
        card = QRectF(area.center().x() - width / 2, top, width, pitch - _GAP)
        for title, text, colour in self.content:
            pen.fill(card, palette.RAISED, 16)
            inside, middle = card.adjusted(40, 0, -40, 0), card.center().y()
            above = QRectF(inside.left(), middle - 112, inside.width(), 104)
            below = QRectF(inside.left(), middle - 8, inside.width(), 116)
            pen.write(above, title, 80, colour, bold=True, align=CENTRE)
            pen.write(below, text, 46, align=CENTRE)
            card.translate(0, pitch)


class HumanScale(DistributionDrawing):
    """The panel's picture, enlarged to fill a page."""

    def __init__(self) -> None:
        super().__init__(projected=True)

    def unit(self) -> float:
        return 1.8 * super().unit()
