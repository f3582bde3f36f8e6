"""With a real X server whose second screen is really unplugged, and with Tesseract."""

import shutil
import sys

import pytest

import legibility
from peip_app import theme
from peip_app.panels.seat_figures import SeatFigures
from peip_app.panels.seat_meters import SeatMeters
from support.desktop import Desktop, eventually
from support.window import dispose
from two_screens import laptop_and_projector


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("xrandr"), reason="needs xrandr")
def test_the_window_follows_a_projector_that_is_unplugged_and_replaced():
    with laptop_and_projector() as projector:
        desktop = Desktop(projector.environment)

        def place():
            found = "search", "--onlyvisible", "--name", "audience$", "getwindowgeometry"
            return desktop.xdotool(*found)

        with desktop.open("play", "keris", "--audience") as (process, _):
            eventually(lambda: "1280,0" in place() and "1920x1080" in place())
            projector.unplug()
            eventually(lambda: not place())
            projector.plug_in((1024, 768))
            eventually(lambda: "1280,0" in place() and "1024x768" in place())
            process.terminate()
            assert (process.wait(30), "Traceback" in process.stderr.read()) == (0, False)


@pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")
@pytest.mark.parametrize(("zoom", "readable"), [(1, True), (0.4, False)])
def test_a_seats_figures_can_be_read_at_a_third_of_their_size_unless_small(qapp, zoom, readable):
    theme.apply(qapp)
    (strip := SeatMeters(projected=True)).display(
        SeatFigures("scout", score=-12, reaction_ms=317, apm=168)
    )
    strip.setFixedWidth(520)
    window = theme.holding(theme.column(strip, None), 20)
    window.setProperty("text_zoom", zoom)
    window.resize(1920, 1080)
    window.show()
    qapp.processEvents()
    reading = legibility.read_back(legibility.shrunk(window), strip, ["score -12", "317 ms", "168"])
    dispose(window)
    assert (reading.missing == []) is readable
