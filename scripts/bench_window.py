#!/usr/bin/env python3
"""Frames, key-to-paint time and memory of the real window at 1280×720. Needs Xvfb and xdotool.

The peer is an empty Qt window that paints a pygame surface of the same size on the same timer.
For Atari and for teams it is the duel, in the same window.
"""

import argparse
import os
import random
import subprocess
import tempfile
import time
import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from unittest.mock import patch

import numpy as np
import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from peip.records.recording import verdict_counts
from peip.registry import load_agent, load_game
from peip.teams import partners_of
from peip_app import theme
from peip_app.sound.speaker import Speaker
from peip_app.window import match_screen
from peip_app.window.frame_buffer import FrameBuffer
from peip_app.window.main_window import MainWindow
from peip_app.window.picture import FRAME_MS
from peip_lab.live.person import Person
from peip_lab.live.plan import plan_match
from peip_lab.live.session import Phase, Session
from peip_lab.storage.store import Store
from verdicts import conclude, judge
from xserver import virtual_display

PRESSES = 150
ATARI = "gym:BreakoutNoFrameskip-v4", "gym:SeaquestNoFrameskip-v4", "gym:ALE/Breakout-v5"
ATARI_SECONDS = 20
TEAMS_SECONDS = 90


@dataclass
class Frames:
    widget: QWidget
    showing: Callable[[], object]
    work: list[float] = field(default_factory=list)
    ends: list[float] = field(default_factory=list)
    shown: list[object] = field(default_factory=list)


class TimedApplication(QApplication):
    """Times every event, panels and the flush to X included. The widget's paint ends a frame."""

    frames: Frames | None = None
    _inside = _painted = False
    _busy = 0.0

    def notify(self, receiver: QObject, event: QEvent) -> bool:
        if (frames := self.frames) is None:
            return super().notify(receiver, event)
        self._painted |= receiver is frames.widget and event.type() == QEvent.Type.Paint
        if self._inside:
            return super().notify(receiver, event)
        self._inside, began = True, time.perf_counter()
        handled = super().notify(receiver, event)
        self._inside, now = False, time.perf_counter()
        self._busy += now - began
        if self._painted:
            frames.work.append(self._busy)
            frames.ends.append(now)
            frames.shown.append(frames.showing())
            self._busy, self._painted = 0, False
        return handled


class EmptyWindow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.presses = 0
        self._buffer = FrameBuffer(self)
        timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(self.update)
        timer.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.presses += 1

    def paintEvent(self, event: QPaintEvent) -> None:
        self._buffer.fit(QRectF(self.rect()))
        with QPainter(self) as painter:
            self._buffer.paint(painter, QRectF(self.rect()))


def run_until(done: Callable[[], object]) -> None:
    loop = QEventLoop()
    watch = QTimer(interval=50)
    watch.timeout.connect(lambda: loop.quit() if done() else None)
    watch.start()
    loop.exec()


def film(widget: QWidget, shown: Callable[[], object], done: Callable[[], object]) -> Frames:
    TimedApplication.frames = frames = Frames(widget, shown)
    run_until(done)
    TimedApplication.frames = None
    return frames


def key_to_paint(widget: QWidget, shown: Callable[[], object]) -> list[float]:
    """Each time is taken before xdotool is started, so it holds that program's start-up too."""
    taps = (
        f"sleep {random.uniform(0.2, 0.25):.3f}; date +%s.%N; xdotool key {'da'[press % 2]}"
        for press in range(PRESSES)
    )
    command = "; ".join([*taps, "sleep 0.3"])
    with subprocess.Popen(command, shell=True, stdout=subprocess.PIPE, text=True) as typist:
        frames = film(widget, shown, lambda: typist.poll() is not None)
        stamps = typist.communicate()[0].split()
    changes = [
        end
        for end, a, b in zip(frames.ends[1:], frames.shown, frames.shown[1:], strict=False)
        if a != b
    ]
    presses = [float(stamp) - time.time() + time.perf_counter() for stamp in stamps]
    return [next(end for end in changes if end > press) - press for press in presses]


def report(name: str, seconds: Sequence[float], percentile: int, target: int | None = None) -> None:
    middle, high = np.percentile(seconds, [50, percentile]) * 1000
    aim = f" (target {target})" if target else ""
    judge(
        f"{name}: median {middle:.1f} ms, p{percentile} {high:.1f} ms{aim}, n = {len(seconds)}",
        target is None or high <= target,
    )


def report_frames(name: str, frames: Frames, targets: tuple[int | None, int | None]) -> None:
    report(f"{name} work", frames.work, 99, targets[0])
    report(f"{name} interval", list(np.diff(frames.ends)), 99, targets[1])


def begin(
    window: MainWindow, agent: str, autopilot: bool, game: str = "duel"
) -> tuple[Session, list[Any]]:
    """Start a match, and return it with a list that holds the person's latest observation.

    The agent has every other seat. On autopilot `scout` stands in for the person, so that there
    are fights to draw.
    """
    partner = agent if partners_of(load_game(game), 0) else None
    window.play(plan_match(game, agent, "human-like", partner=partner))
    live = window.play_tab.match_screen.session
    assert live
    latest, view = [None], live.people[live.plan.seat].view
    # A bound method would tie the view into a cycle, and old views would count as growth.
    see = partial(type(view).see, weakref.proxy(view))

    def noted(seen: Any) -> Any:
        latest[0] = seen
        return see(seen)

    view.see = noted  # type: ignore[method-assign]
    if autopilot:
        pilot = load_agent(game, "scout")()
        pilot.start(live.match.briefing(live.plan.seat))
        view.next_action = lambda: latest[0] and pilot.act(latest[0])  # type: ignore[method-assign]
    run_until(lambda: live.phase is not Phase.COUNTDOWN and latest[0])
    return live, latest


def measure_play(window: MainWindow) -> None:
    live, _ = begin(window, "scout", autopilot=True)
    frames = film(window.play_tab.match_screen, lambda: None, lambda: live.match.tick >= 7190)
    report_frames("frame", frames, (10, 20))
    _, latest = begin(window, "scout", autopilot=False)
    report(
        "key to painted movement",
        key_to_paint(window.play_tab.match_screen, lambda: latest[0].me.x),
        95,
        60,
    )


def measure_rate(window: MainWindow, name: str, at_most: float, target: int | None) -> None:
    """Of the match that is on, for `at_most` so many seconds."""
    screen = window.play_tab.match_screen
    assert screen.session
    match = screen.session.match
    end, first = time.perf_counter() + at_most, match.tick
    frames = film(screen, lambda: match.tick, lambda: time.perf_counter() > end or match.over)
    seconds = frames.ends[-1] - frames.ends[0]
    painted, steps = (len(frames.ends) - 1) / seconds, (match.tick - first) / seconds
    shown = len(set(frames.shown)) / (match.tick - first + 1)
    judge(
        f"{name}: {painted:.1f} frames a second{f' (target {target})' if target else ''}, "
        f"{steps:.1f} steps a second, of which {shown:.1%} were painted",
        target is None or painted >= target,
    )
    report_frames(f"{name}: frame", frames, (None, None))


def measure_teams(window: MainWindow, agent: str) -> None:
    for name, game, target in ("peer: duel", "duel", None), ("duel-teams", "duel-teams", 60):
        live, _ = begin(window, agent, autopilot=True, game=game)
        measure_rate(window, name, TEAMS_SECONDS, target)
        match = live.match
        judge(f"{name}: forfeits: {match.forfeits or 'none'}", not match.forfeits)
        for seat in live.agents:
            missed = len(match.missed[seat])
            share = missed / (missed + verdict_counts(match, seat)["allow-list"])
            print(f"{name}: {agent} in seat {seat} missed {share:.1%} of its observations")


def measure_atari(window: MainWindow) -> None:
    screen = window.play_tab.match_screen
    begin(window, "scout", autopilot=True)
    measure_rate(window, "peer: duel", ATARI_SECONDS, None)
    for game in ATARI:
        window.play(plan_match(game, None, None))
        run_until(lambda: screen.session and screen.session.phase is Phase.PLAYING)
        hands = QTimer(interval=400)
        hands.timeout.connect(partial(change_key, screen.person))
        hands.start()
        measure_rate(window, game, ATARI_SECONDS, 60)
        hands.stop()


def change_key(person: Person) -> None:
    person.release_all()
    person.press(random.choice(["Left", "Right", "Space"]))


def measure_peer() -> None:
    window = EmptyWindow()
    show(window)
    end = time.perf_counter() + 30
    report_frames(
        "peer: frame", film(window, lambda: None, lambda: time.perf_counter() > end), (None, None)
    )
    report("peer: key to paint", key_to_paint(window, lambda: window.presses), 95)
    print(f"peer: memory {psutil.Process().memory_info().rss / 1e6:.0f} MB")
    window.close()


def measure_memory(window: MainWindow, speed: float) -> None:
    sizes, me = [], psutil.Process()
    hurried = partial(Session, clock=lambda: time.perf_counter() * speed)
    with patch.object(match_screen, "Session", hurried):
        for _ in range(10):
            match = begin(window, "scout", autopilot=True)[0].match
            run_until(lambda: match.tick > 7000)  # noqa: B023
            agents = [child for child in me.children() if "python" in child.name()]
            sizes.append(sum(each.memory_info().rss for each in (me, *agents)) / 1e6)
            run_until(lambda: match.over)  # noqa: B023
    print("memory of window and agent, late in each of ten matches (target 400 MB, and flat):")
    judge(" ".join(f"{size:.0f}" for size in sizes), max(sizes) <= min(400, 1.05 * sizes[2]))


def show(window: QWidget) -> None:
    window.resize(1280, 720)
    window.show()
    window.activateWindow()
    run_until(window.isActiveWindow)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["frames", "teams", "atari", "memory"])
    parser.add_argument("--agent", default="tactician", help="for teams: in all three other seats")
    parser.add_argument("--speed", type=float, default=1, help="of the clock, for memory: up to 8")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, virtual_display(1280, 720) as display:
        os.environ.update(display, PEIP_HOME=home, PEIP_SYNTHETIC="1")
        app = TimedApplication([])
        theme.apply(app)
        if options.part == "frames":
            measure_peer()
        window = MainWindow(Store(), Speaker())
        show(window)
        if options.part == "frames":
            measure_play(window)
        elif options.part == "teams":
            measure_teams(window, options.agent)
        elif options.part == "atari":
            measure_atari(window)
        else:
            measure_memory(window, options.speed)
        window.close()
        app.shutdown()


if __name__ == "__main__":
    main()
    conclude()
