"""A private X server with a laptop's screen and a projector that can be unplugged. Needs xrandr."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from xserver import virtual_display

LAPTOP, FULL_HD = (1280, 720), (1920, 1080)


class Projector:
    def __init__(self, environment: dict[str, str]) -> None:
        self.environment = environment  # which puts a Qt program's windows on this server

    def plug_in(self, size: tuple[int, int] = FULL_HD, mirrored: bool = False) -> None:
        place = _place(size, 0 if mirrored else LAPTOP[0])
        self.xrandr("--setmonitor", "projector", place, "none")

    def unplug(self) -> None:
        self.xrandr("--delmonitor", "projector")

    def xrandr(self, *arguments: str) -> None:
        environment = os.environ | self.environment
        subprocess.run(["xrandr", *arguments], env=environment, check=True, capture_output=True)


@contextmanager
def laptop_and_projector() -> Iterator[Projector]:
    with virtual_display(LAPTOP[0] + FULL_HD[0], FULL_HD[1]) as environment:
        projector = Projector(environment)
        projector.xrandr("--setmonitor", "*laptop", _place(LAPTOP, 0), "screen")
        projector.plug_in()
        yield projector


def _place(size: tuple[int, int], left: int) -> str:
    """With millimetres that make 96 dots an inch."""
    across, down = (f"{pixels}/{round(pixels * 25.4 / 96)}" for pixels in size)
    return f"{across}x{down}+{left}+0"
