#!/usr/bin/env python3
"""Seeking, two live worlds side by side, and a long demo, at 1280×720. Needs Xvfb."""

import argparse
import os
import random
import tempfile
import time

import numpy as np
import psutil
from PySide6.QtWidgets import QApplication

from bench_window import TimedApplication, film, report, run_until, show
from peip.chance import Seed
from peip.lineup import Lineup, play_headless
from peip.profiles.loading import load_profile
from peip.registry import load_game
from peip_app import theme
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.replays.tab import ReplaysTab
from peip_app.sound.speaker import Speaker
from peip_app.watch.demo import Demo
from peip_app.watch.tab import WatchTab
from peip_app.window.main_window import MainWindow
from peip_lab.storage.store import Store
from verdicts import conclude, judge
from xserver import virtual_display

SEEKS = 100
SECONDS_SIDE_BY_SIDE = 60
PLAYERS = {"duel": ["tactician", "scout"], "keris": ["steward"]}


def measure_seeking(window: MainWindow) -> None:
    """From the call to the painted window, panels included, with two pictures and the belief."""
    tab = window.open_tab("replays")
    assert isinstance(tab, ReplaysTab)
    for game, agents in PLAYERS.items():
        profiles = [load_profile("human-like")] * len(agents)
        replay = play_headless(Lineup.of(load_game(game), agents, profiles), Seed.of("1"))
        began = time.perf_counter()
        tab.open(whole := IndexedReplay(replay))
        print(f"{game}: opening a whole match took {time.perf_counter() - began:.2f} s")
        tab.viewer.pause()
        tab.viewer.look_through([0, None])
        QApplication.processEvents()
        seconds = []
        for tick in random.Random(1).choices(range(whole.length + 1), k=SEEKS):
            began = time.perf_counter()
            tab.viewer.seek(tick)
            window.repaint()
            seconds.append(time.perf_counter() - began)
        report(f"{game}: seek", seconds, 100, 100)


def measure_two_worlds(window: MainWindow) -> None:
    tab = window.open_tab("watch")
    assert isinstance(tab, WatchTab)
    tab.form.mode.setCurrentIndex(tab.form.mode.count() - 1)
    tab.start.click()
    match = tab.live.sessions[0].match
    run_until(lambda: match.tick > 60 or match.over)
    end = time.perf_counter() + SECONDS_SIDE_BY_SIDE
    frames = film(tab.live.pictures[-1], lambda: None, lambda: time.perf_counter() > end)
    report("two worlds: frame work", frames.work, 99)
    report("two worlds: frame interval", list(np.diff(frames.ends)), 99)
    rate = len(frames.ends) / SECONDS_SIDE_BY_SIDE
    judge(f"two worlds: {rate:.1f} frames a second (target 60)", round(rate) >= 60)


def measure_demo(minutes: float) -> None:
    """The scenes differ in size, so each third of the run is known by its peak."""
    me = psutil.Process()
    before = set(me.children(recursive=True))
    sizes, crowds = [], []
    show(demo := Demo(Store(), Speaker(), None))
    end = time.perf_counter() + 60 * minutes
    while (now := time.perf_counter()) < end:
        run_until(lambda: time.perf_counter() > now + 1)
        sizes.append(me.memory_info().rss / 1e6)
        crowds.append(len(set(me.children(recursive=True)) - before))
    demo.close()
    first, second, last = (third.max(initial=0) for third in np.array_split(np.array(sizes), 3))
    judge(
        f"demo: peak memory in each third of {minutes:g} minutes: "
        f"{first:.0f}, {second:.0f}, {last:.0f} MB (target: the last within 5% of the second)",
        last <= 1.05 * second,
    )
    left = len(set(me.children(recursive=True)) - before)
    judge(f"demo: at most {max(crowds)} child processes, and {left} left (target 0)", not left)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["seek", "frames", "demo"])
    parser.add_argument("--minutes", type=float, default=30, help="of the demo")
    options = parser.parse_args()
    if not options.minutes > 0:
        parser.error("--minutes must be above 0")
    with tempfile.TemporaryDirectory() as home, virtual_display(1280, 720) as display:
        os.environ.update(display, PEIP_HOME=home, PEIP_SYNTHETIC="1")
        app = TimedApplication([]) if options.part == "frames" else QApplication([])
        theme.apply(app)
        if options.part == "demo":
            measure_demo(options.minutes)
        else:
            show(window := MainWindow(Store(), Speaker()))
            (measure_seeking if options.part == "seek" else measure_two_worlds)(window)
            window.close()
        app.shutdown()


if __name__ == "__main__":
    main()
    conclude()
