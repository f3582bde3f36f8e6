"""Draws one seat's name and score, and a bar each for its reaction and its APM."""

from PySide6.QtCore import QRectF

from peip_app.panels.drawing import Drawing
from peip_app.panels.pen import RIGHT, Pen
from peip_app.panels.seat_figures import Meter, SeatFigures
from peip_app.translation import tr
from peip_assets import palette

_NAME, _SCORED_NAME, _NOTE, _METER = 42, 56, 36, 60  # heights
_COMPACT_METER = 44
_SCORE, _FIGURE = 42, 40  # sizes of text
_BAR, _GAP = 10, 14
_FORBIDDEN = palette.mix(palette.RAISED, palette.BAD, 0.3)
_PALE = palette.mix(palette.MUTED, palette.TEXT, 0.6)
_LIMIT = palette.mix(palette.BAD, palette.WHITE, 0.45)  # pure red is lost on a projector


class SeatMeters(Drawing[SeatFigures]):
    def __init__(self, projected: bool = False, compact: bool = False) -> None:
        """`compact` puts its bars side by side, with no labels."""
        super().__init__(SeatFigures(), projected)
        self._compact = compact

    def wanted_height(self) -> float:
        seat = self.content
        meters = _COMPACT_METER if self._compact else _METER * len(seat.meters)
        return _name_height(seat) + _NOTE * bool(seat.note) + meters + 4

    def spoken(self) -> str:
        return self.content.spoken()

    def draw(self, pen: Pen, area: QRectF) -> None:
        seat, width = self.content, area.width()
        _draw_name(pen, QRectF(0, 0, width, top := _name_height(seat)), seat)
        if seat.note:
            colour = palette.WARN if seat.warns else _PALE
            pen.write(QRectF(0, top, width, _NOTE), seat.note, 30, colour)
            top += _NOTE
        for index, meter in enumerate(seat.meters):
            if self._compact:
                half = QRectF(index * (width / 2 + _GAP), top, width / 2 - _GAP, _COMPACT_METER)
                _draw_compact_meter(pen, half, meter, seat)
            else:
                _draw_meter(pen, QRectF(0, top + index * _METER, width, _METER), meter, seat)


def _name_height(seat: SeatFigures) -> int:
    return _NAME if seat.score is None else _SCORED_NAME


def _draw_name(pen: Pen, row: QRectF, seat: SeatFigures) -> None:
    """In one size: from afar, a 1 that is taller than the word before it is a bracket."""
    if not (score := seat.score_text):
        pen.write(row, seat.name, 32, seat.colour, bold=True)
        return
    score = score.replace("−", "−\N{HAIR SPACE}")  # or the sign runs into a 1, which is then an l
    pen.write(row, score, _SCORE, bold=True, align=RIGHT)
    row = row.adjusted(0, 0, -pen.width_of(score, _SCORE, bold=True) - _GAP, 0)
    pen.write(row, tr("score"), _SCORE, _PALE, align=RIGHT)
    row = row.adjusted(0, 0, -pen.width_of(tr("score"), _SCORE) - _GAP, 0)
    pen.write(row, seat.name, _SCORE, seat.colour, bold=True)


def _draw_meter(pen: Pen, area: QRectF, meter: Meter, seat: SeatFigures) -> None:
    row = area.adjusted(0, 0, 0, -_BAR - 2)
    limit_width = max(pen.width_of(meter.limit, 30), pen.width_of("max 000", 30))
    pen.write(row, meter.label, 30, _PALE, beside=_FIGURE)
    colour = _PALE if meter.limit_at is None else _LIMIT
    pen.write(row, meter.limit, 30, colour, align=RIGHT, beside=_FIGURE)
    between = row.adjusted(pen.width_of(meter.label, 30), 0, -limit_width - 1.5 * _GAP, 0)
    if seat.sealed:
        pen.write(between, meter.figure, 28, palette.MUTED, align=RIGHT, beside=_FIGURE)
    else:
        pen.write(between, meter.figure, _FIGURE, bold=True, align=RIGHT)
    _draw_bar(pen, QRectF(row.left(), row.bottom(), row.width(), _BAR), meter, seat)


def _draw_compact_meter(pen: Pen, area: QRectF, meter: Meter, seat: SeatFigures) -> None:
    row = area.adjusted(0, 0, 0, -_BAR)
    figure = meter.figure + " APM" * meter.figure.isdecimal()
    pen.write(row, figure, 30, palette.MUTED if seat.sealed else palette.TEXT, bold=not seat.sealed)
    pen.write(row, meter.limit, 28, _PALE if meter.limit_at is None else _LIMIT, align=RIGHT)
    _draw_bar(pen, QRectF(row.left(), row.bottom(), row.width(), _BAR - 2), meter, seat)


def _draw_bar(pen: Pen, bar: QRectF, meter: Meter, seat: SeatFigures) -> None:
    def part(start: float, end: float) -> QRectF:
        return bar.adjusted(start * bar.width(), 0, (end - 1) * bar.width(), 0)

    pen.fill(part(0, 1), palette.RAISED)
    if (limit := meter.limit_at) is not None and not meter.floor:
        pen.fill(part(limit, 1), _FORBIDDEN)
    pen.fill(part(0, meter.share), seat.colour)
    if limit is not None:
        pen.fill(part(limit, limit).adjusted(-3, -3, 3, 3), palette.BAD)
