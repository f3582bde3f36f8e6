#!/usr/bin/env python3
"""The screens for watching. Needs Xvfb, and for `legibility` Tesseract.

At 1280×720: `seek`, `frames` of two live worlds, and the memory of a long `demo`.
At 1920×1080: the frames of one `tour`, and its `legibility` when shrunk to a third.
With no screen: how often a round of the tour has `evidence` to show.
"""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import psutil
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

import legibility
from bench_window import TimedApplication, film, report, run_until, show
from peip.chance import Seed
from peip.lineup import Lineup, play_headless
from peip.profiles.loading import load_profile
from peip.referee.seating import rule_numbers
from peip.registry import load_game
from peip_app import theme
from peip_app.audience.text import ScaledText
from peip_app.panels.seat_meters import SeatMeters
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.replays.tab import ReplaysTab
from peip_app.sound.speaker import Speaker
from peip_app.watch.demo import Demo
from peip_app.watch.evidence import clearest
from peip_app.watch.tab import WatchTab
from peip_app.watch.tour import FIRST_ROUND_SECONDS
from peip_app.window.launch import fill_the_screen
from peip_app.window.main_window import MainWindow
from peip_lab.storage.store import Store
from verdicts import conclude, judge
from xserver import virtual_display

SEEKS = 100
ROUNDS_OF_A_TOUR = 5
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


def measure_tour() -> None:
    """Only while something moves: a round, and not a slide or a replay that stands still."""
    fill_the_screen(demo := Demo(Store(), Speaker(), None))
    screen = demo.tour_screen
    for _ in range(ROUNDS_OF_A_TOUR):
        run_until(
            lambda: any(s.match.tick > 30 and not s.match.over for s in screen.live.sessions[:1])
        )
        match, heading = screen.live.sessions[0].match, screen.heading.text()
        picture = screen.stage.columns[0].picture
        frames = film(picture, lambda: None, lambda match=match: match.over)  # type: ignore[misc]
        report(f"{heading}: frame work", frames.work, 99)
        rate = (len(frames.ends) - 1) / (frames.ends[-1] - frames.ends[0])
        judge(f"{heading}: {rate:.1f} frames a second (target 60)", round(rate) >= 60)
    demo.close()


def measure_legibility(keep: Path | None) -> None:
    """Every screen of one tour at four times the pace, and a volunteer's match."""
    fill_the_screen(demo := Demo(Store(), Speaker(), None, pace=4))
    screen, said = demo.tour_screen, list[tuple[str, str]]()

    def words() -> tuple[str, str]:
        return screen.heading.text(), screen.caption.text()

    def under_way() -> bool:
        return all(session.match.tick > 60 for session in screen.live.sessions)

    signs_read = False
    shown_at = time.perf_counter()
    run_until(lambda: time.perf_counter() > shown_at + 0.5)  # for the window to take its size
    while words() not in said[:1] or len(said) < 3:
        said.append(words())
        strips = [column.strip for column in screen.stage.columns]
        file = keep and keep / f"{len(said):02}.png"
        _read_back(demo, screen.heading, screen.caption, strips, file)
        if not signs_read and strips[1].isVisible():
            _read_signs("the tour", strips[1])
            signs_read = True
        if screen.page is screen.ballot:
            screen.ballot.choices[0].click()
        run_until(lambda: words() != said[-1] and under_way())
    QTest.keyClick(demo, Qt.Key.Key_X)
    run_until(lambda: (session := demo.match_screen.session) and session.match.tick > 240)
    shown = demo.volunteer
    _read_back(demo, shown.heading, shown.caption, shown.strips, keep and keep / "play.png")
    _read_signs("a volunteer's match", shown.strips[0])
    demo.close()


def _read_signs(where: str, strip: SeatMeters) -> None:
    count, misread = len(legibility.SIGNED_SCORES), legibility.misread_scores(strip)
    judge(f"{where}: {count} signed scores, misread: {'; '.join(misread) or 'none'}", not misread)


def _read_back(
    demo: Demo,
    heading: ScaledText,
    caption: ScaledText,
    strips: Sequence[SeatMeters],
    keep: Path | None,
) -> None:
    wanted: dict[QWidget, list[str]] = {heading: [heading.text()]}
    for strip in filter(SeatMeters.isVisible, strips):
        meters = (meter.figure for meter in strip.content.meters)
        wanted[strip] = [f"score {strip.content.score_text}", *meters]
    picture = legibility.shrunk(demo, keep)
    readings = [legibility.read_back(picture, part, each) for part, each in wanted.items()]
    misread = [f"{each.missing} as {each.text!r}" for each in readings if each.missing]
    count = sum(map(len, wanted.values()))
    judge(f"{heading.text()}: {count} texts, misread: {'; '.join(misread) or 'none'}", not misread)
    if (read := legibility.read_back(picture, caption, [caption.text()])).missing:
        print(f"  its caption, which has no target, was read as {read.text!r}")


def measure_evidence(seeds: int) -> None:
    game, profile = load_game("duel"), load_profile("human-like")
    lineup, rate = Lineup.of(game, PLAYERS["duel"], [profile]), game.tick_rate or 1
    numbers = rule_numbers(game, {"match_ticks": FIRST_ROUND_SECONDS * rate})
    rounds = (IndexedReplay(play_headless(lineup, Seed.of(str(n)), numbers)) for n in range(seeds))
    chosen = [clearest(indexed.inferences(0), rate, 2) for indexed in rounds]
    beliefs = [inference.certainty for each in chosen for inference in each]
    print(
        f"{sum(map(bool, chosen))} of {seeds} rounds have a moment to show, {len(beliefs)} in all"
    )
    if beliefs:
        middle, least = np.median(beliefs), min(beliefs)
        text = f"belief near the truth at those: median {middle:.0%}, least {least:.0%}"
        judge(f"{text} (target 60%)", least >= 0.6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "part", choices=["seek", "frames", "demo", "tour", "legibility", "evidence"]
    )
    parser.add_argument("--minutes", type=float, default=30, help="of the demo")
    parser.add_argument("--seeds", type=int, default=60, help="for the evidence")
    parser.add_argument("--keep", type=Path, help="a folder for the shrunk pictures")
    options = parser.parse_args()
    if not options.minutes > 0:
        parser.error("--minutes must be above 0")
    if options.part == "evidence":
        measure_evidence(options.seeds)
        return
    size = (1920, 1080) if options.part in ("tour", "legibility") else (1280, 720)
    with tempfile.TemporaryDirectory() as home, virtual_display(*size) as display:
        os.environ.update(display, PEIP_HOME=home, PEIP_SYNTHETIC="1")
        app = TimedApplication([]) if options.part in ("frames", "tour") else QApplication([])
        theme.apply(app)
        if options.part == "demo":
            measure_demo(options.minutes)
        elif options.part == "tour":
            measure_tour()
        elif options.part == "legibility":
            measure_legibility(options.keep)
        else:
            show(window := MainWindow(Store(), Speaker()))
            (measure_seeking if options.part == "seek" else measure_two_worlds)(window)
            window.close()
        app.shutdown()


if __name__ == "__main__":
    main()
    conclude()
