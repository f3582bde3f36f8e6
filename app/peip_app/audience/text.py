"""Text that grows with its window, so that the back row can read it on any projector."""

from PySide6.QtCore import QRectF, Qt

from peip_app.panels.drawing import Drawing
from peip_app.panels.pen import CENTRE, LINE_SPACING, Pen
from peip_assets import palette
from peip_assets.palette import Colour


class ScaledText(Drawing[str]):
    """Always plain text. What is too long shrinks by up to a fifth, and is then cut short."""

    def __init__(
        self,
        size: int,
        lines: int = 1,
        colour: Colour = palette.TEXT,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
    ) -> None:
        """`size` is in pixels of a full HD window."""
        super().__init__("", projected=True)
        self._size, self._lines, self._bold, self._align = size, lines, bold, align
        self._colour = colour

    def text(self) -> str:
        return self.content

    def setText(self, text: str) -> None:
        self.display(text)

    def tint(self, colour: Colour) -> None:
        if colour != self._colour:
            self._colour = colour
            self.update()

    def wanted_height(self) -> float:
        return self._lines * self._size * LINE_SPACING + 6

    def spoken(self) -> str:
        return self.content

    def draw(self, pen: Pen, area: QRectF) -> None:
        pen.write(area, self.content, self._size, self._colour, bold=self._bold, align=self._align)


def headline(lines: int = 1) -> ScaledText:
    return ScaledText(58, lines, palette.AMBER, bold=True)


def caption(lines: int = 1) -> ScaledText:
    return ScaledText(36, lines)
