"""Draws a title over a few short lines, as many as there is room for."""

from PySide6.QtCore import QRectF

from peip_app.panels.drawing import Drawing
from peip_app.panels.firewall_story import Listing
from peip_app.panels.pen import Pen
from peip_app.translation import tr
from peip_assets import palette

TITLE_HEIGHT, TITLE_SIZE, TEXT_SIZE = 46, 32, 30
_INDENT, _ONE_LINE = 24, 37
_SQUEEZE = 0.85  # a line that would fit with letters this much smaller is not wrapped


class ListingDrawing(Drawing[Listing]):
    def __init__(self, projected: bool = False) -> None:
        super().__init__(Listing(), projected)
        self.take_spare_room()

    def spoken(self) -> str:
        return ". ".join([self.content.title, *(line.text for line in self.content.lines)])

    def draw(self, pen: Pen, area: QRectF) -> None:
        listing, width = self.content, area.width() - _INDENT
        title = QRectF(0, 0, area.width(), TITLE_HEIGHT)
        pen.write(title, listing.title, TITLE_SIZE, listing.colour, bold=True)
        top: float = TITLE_HEIGHT
        for index, line in enumerate(listing.lines):
            height: float = _ONE_LINE
            if pen.width_of(line.text, TEXT_SIZE) * _SQUEEZE > width:
                height = pen.height_of(line.text, TEXT_SIZE, width, most_lines=3)
            left_out = len(listing.lines) - index
            if top + height + _ONE_LINE * (left_out > 1) > area.height() + 1:
                words = tr("and {count} more", count=left_out) if left_out > 1 else line.text
                colour = palette.MUTED if left_out > 1 else palette.TEXT
                pen.write(QRectF(_INDENT, top, width, _ONE_LINE), words, TEXT_SIZE, colour)
                return
            pen.fill(QRectF(2, top + _ONE_LINE / 2 - 5, 11, 11), line.colour, rounding=6)
            ink = palette.WARN if line.warns else palette.TEXT
            pen.write(QRectF(_INDENT, top, width, height), line.text, TEXT_SIZE, ink)
            top += height
