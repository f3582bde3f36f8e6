#!/usr/bin/env python3
"""Frames of the main window at 1280×720 and the audience window at 1920×1080, both at once.

`solver` is the longest gap between frames from "Watch the solver play it" until its replay is up.
The peers are the same match with no audience, and the same search on the window's own thread.
It needs Xvfb and xrandr. Xvfb has no GPU, so the processor does all the painting.
"""

import argparse
import os
import tempfile
import time

import numpy as np
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from bench_window import begin, run_until, show
from peip.view import Press
from peip_app import theme
from peip_app.sound.speaker import Speaker
from peip_app.window.main_window import MainWindow
from peip_app.window.picture import frame_timer
from peip_lab.live.plan import plan_match
from peip_lab.live.solver import solution
from peip_lab.storage.store import Store
from two_screens import laptop_and_projector
from verdicts import conclude, judge

TARGET_RATE = 60
LONGEST_GAP_MS = 100  # beyond which a person sees a stall
WARMING_SECONDS = 2  # in which the art is made for each picture's size


class Paints(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__()
        self.times: list[float] = []
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self.times.append(time.perf_counter())
        return False


def wait(seconds: float) -> None:
    end = time.perf_counter() + seconds
    run_until(lambda: time.perf_counter() > end)


def measure_frames(window: MainWindow, game: str, seconds: float, audience: bool) -> None:
    window.audience.set_open(audience)
    if game in ("duel", "duel-teams"):
        begin(window, "tactician", autopilot=True, game=game)
    else:
        window.play(plan_match(game, None, None))
        screen = window.play_tab.match_screen
        run_until(lambda: screen.session and screen.session.begun)
    wait(WARMING_SECONDS)
    paints = {"main window": Paints(window.play_tab.match_screen)}
    if presentation := window.audience.presentation:
        run_until(lambda: presentation.window.pictures)
        paints["audience window"] = Paints(presentation.window.pictures[0])
    began = time.thread_time()
    wait(seconds)
    work = (time.thread_time() - began) / len(paints["main window"].times)
    name = game if audience else f"peer: {game}, with no audience"
    for part, painted in paints.items():
        gaps = np.diff(painted.times)
        aim = f" (target {TARGET_RATE})" if audience else ""
        judge(
            f"{name}, {part}: {1 / gaps.mean():.1f} frames a second{aim}, "
            f"p99 gap {np.percentile(gaps, 99) * 1000:.0f} ms",
            not audience or 1 / gaps.mean() >= TARGET_RATE,
        )
    print(f"{name}: {work * 1000:.1f} ms of processor time a frame")


def measure_solver(window: MainWindow, seed: str) -> None:
    window.play(plan_match("keris", None, None, seed))
    screen = window.play_tab.match_screen

    def has_sunk() -> bool:
        screen.person.view.advance(60)
        screen.person.view.handle(Press("commit"))
        return screen.result_card.isVisible() and screen.result_card.isEnabled()

    run_until(has_sunk)
    assert screen.session
    assert screen.session.conclusion
    lost, opened = screen.session.conclusion.replay, list[float]()
    assert lost
    beats = [time.perf_counter()]
    (heart := frame_timer(window, lambda: beats.append(time.perf_counter()))).start()
    link = window.play_tab.replay_chosen.connect(lambda _: opened.append(beats[-1]))
    buttons = screen.result_card.findChildren(QPushButton)
    next(each for each in buttons if "solver" in each.text()).click()
    run_until(lambda: opened)
    from peip_app.replays.viewer import Viewer  # no sooner than the window imports it

    viewer = window.findChild(Viewer)
    assert viewer
    moves: list[float] = []
    playing = viewer.moved.connect(lambda _: moves.append(time.perf_counter()))
    run_until(lambda: moves)
    print(f"seed {seed}: its first picture came after {(moves[0] - opened[0]) * 1000:.0f} ms")
    wait(1)
    QObject.disconnect(playing)
    heart.stop()
    QObject.disconnect(link)
    gaps, found = np.diff(beats) * 1000, beats.index(opened[0])
    for stage, longest in (
        ("search", gaps[:found].max()),
        ("opening its replay", gaps[found:].max()),
    ):
        judge(
            f"seed {seed}, {stage}: longest gap {longest:.0f} ms (target {LONGEST_GAP_MS})",
            longest <= LONGEST_GAP_MS,
        )
    began = time.perf_counter()
    solution(lost)
    print(f"peer: on the window's thread, {(time.perf_counter() - began) * 1000:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["frames", "solver"])
    parser.add_argument("--games", nargs="+", default=["duel", "duel-teams", "keris"])
    parser.add_argument("--seconds", type=float, default=30)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, laptop_and_projector() as projector:
        os.environ.update(projector.environment, PEIP_HOME=home, PEIP_SYNTHETIC="1")
        theme.apply(app := QApplication([]))
        show(window := MainWindow(Store(), Speaker()))
        if options.part == "solver":
            for seed in "123":
                measure_solver(window, seed)
        else:
            for game in options.games:
                for audience in (False, True):
                    measure_frames(window, game, options.seconds, audience)
        window.close()
        app.shutdown()


if __name__ == "__main__":
    main()
    conclude()
