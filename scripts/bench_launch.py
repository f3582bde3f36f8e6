#!/usr/bin/env python3
"""Time from launch to a painted start screen, and for `peip --help`. Linux, with Xvfb."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from math import inf
from pathlib import Path
from statistics import median

from peip_assets.palette import AMBER
from verdicts import conclude, judge
from xserver import virtual_display

RUNS = 9
PEIP = str(Path(sys.executable).with_name("peip"))
PLAY_BUTTON = (bytes(reversed(AMBER)) + b"\xff") * 100  # a row of it, in the X server's memory

BARE_WINDOW = f"""
import pygame, pyqtgraph
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([])
window = QWidget(styleSheet="background: rgb{AMBER}")
window.show()
app.exec()
"""
BARE_HELP = "import typer; typer.run(lambda: None)"


def until_painted(command: list[str], screen: Path) -> float:
    while PLAY_BUTTON in screen.read_bytes():
        time.sleep(0.05)
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as program:
        while PLAY_BUTTON not in screen.read_bytes():
            if program.poll() is not None:
                sys.exit(f"{command[0]} ended without showing a window")
            time.sleep(0.01)
        seconds = time.perf_counter() - began
        program.terminate()
    return seconds


def until_done(command: list[str]) -> float:
    began = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def report(name: str, measure: Callable[[], float], target: float = inf) -> None:
    seconds = [measure() for _ in range(RUNS)]
    middle = median(seconds)
    judge(f"{name}: median {middle:.2f} s, slowest {max(seconds):.2f} s", middle <= target)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, virtual_display(1280, 720, "-fbdir", folder) as x:
        os.environ.update(x, PEIP_HOME=folder, PEIP_SYNTHETIC="1")
        screen, python = Path(folder, "Xvfb_screen0"), [sys.executable, "-c"]
        report("start screen (target 2 s)", lambda: until_painted([PEIP], screen), 2)
        report("peer: an empty window", lambda: until_painted([*python, BARE_WINDOW], screen))
        report("peip --help (target 0.3 s)", lambda: until_done([PEIP, "--help"]), 0.3)
        report("peer: an empty typer --help", lambda: until_done([*python, BARE_HELP, "--help"]))


if __name__ == "__main__":
    main()
    conclude()
