"""One seat's name, score, reaction and APM, at a size for a projector."""

from peip_app.panels.seat_meters import SeatMeters


class SeatStrip(SeatMeters):
    """It needs a quarter of its window's width."""

    def __init__(self) -> None:
        super().__init__(projected=True)
