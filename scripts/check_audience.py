#!/usr/bin/env python3
"""Whether the back row can read the audience window. Needs Xvfb, xrandr and Tesseract.

For each lineup it plays in the real window, with a script at the keyboard, and shrinks the full HD
audience window to a third. Tesseract must read back the headline, and each seat's score, reaction
and APM as the referee's own record has them. Last, text as small as a dock's must fail.
"""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

import legibility
from bench_window import run_until, show
from peip.referee.match import Match
from peip.referee.pacing import APM_WINDOW_SECONDS, WINDOWS_A_MINUTE
from peip_app import theme
from peip_app.audience.presentation import Presentation
from peip_app.figures import score_text
from peip_app.panels.seat_figures import LATEST_REACTIONS
from peip_app.sound.speaker import Speaker
from peip_app.watch.tab import WatchTab
from peip_app.window.main_window import MainWindow
from peip_lab.live.plan import plan_match
from peip_lab.storage.store import Store
from two_screens import laptop_and_projector
from verdicts import conclude, judge

_PATIENCE_SECONDS = 90
_DOCK_SIZED = 30  # percent, at which the figures are 12 pixels high
_KEYS = ("up", "down", "left", "right", "Left", "Right", "Space")


def watch(window: MainWindow, game: str, agent: str, both_modes: bool = False) -> None:
    tab = window.open_tab("watch")
    assert isinstance(tab, WatchTab)
    tab.form.game.setCurrentText(game)
    tab.form.agent.setCurrentText(agent)
    tab.form.mode.setCurrentIndex(tab.form.mode.count() - 1 if both_modes else 0)
    tab.start.click()


LINEUPS: dict[str, Callable[[MainWindow], None]] = {
    "duel": lambda window: window.play(plan_match("duel", "tactician", None)),
    "oracle": lambda window: window.play(plan_match("duel", "tactician", "oracle")),
    "teams": lambda window: window.play(plan_match("duel-teams", "tactician", None)),
    "agents": lambda window: watch(window, "duel", "tactician"),
    "modes": lambda window: watch(window, "duel", "tactician", both_modes=True),
    "keris": lambda window: watch(window, "keris", "steward"),
    "breakout": lambda window: window.play(plan_match("gym:ALE/Breakout-v5", None, None)),
    "poker": lambda window: window.play(plan_match("openspiel:kuhn_poker(players=3)", None, None)),
}


def true_figures(match: Match, seat: int) -> Iterator[str]:
    """From the match's actions, and not from the panels' own count."""
    yield f"score {score_text(match.scores()[seat])}"
    if rate := match.game.tick_rate:
        own = (each for each in match.actions if each.seat == seat)
        landed = [(a.observed, a.effect) for a in own if a.effect and a.effect <= match.tick]
        lately = sum(effect > match.tick - APM_WINDOW_SECONDS * rate for _, effect in landed)
        yield f"min {lately * WINDOWS_A_MINUTE}"  # after the label "Actions/min"
        if landed and match.seats[seat].player.kind == "agent":
            ticks = median(effect - observed for observed, effect in landed[-LATEST_REACTIONS:])
            yield f"{round(ticks * 1000 / rate)} ms"


def unread(presentation: Presentation, keep: Path | None) -> tuple[int, list[str]]:
    """How many phrases were looked for, and those that were not found."""
    window, shown = presentation.window, presentation.chooser.shown
    window.refresh_seats()
    picture = legibility.shrunk(window, keep)
    seats = [(each.match, 0) for each in shown]
    if len(shown) == 1:
        seats = [(shown[0].match, seat) for seat in range(shown[0].game.seats)]
    parts: list[QWidget] = [window.headline, *window.strips]
    expected = [[window.headline.text()], *([*true_figures(*each)] for each in seats)]
    missing = []
    for part, phrases in zip(parts, expected, strict=True):
        reading = legibility.read_back(picture, part, phrases)
        missing += [f"{phrase!r} in {reading.text!r}" for phrase in reading.missing]
    return sum(map(len, expected)), missing


def play_for(window: MainWindow, presentation: Presentation, name: str, seconds: float) -> None:
    def change_key() -> None:
        if (screen := window.play_tab.match_screen).session:
            screen.person.release_all()
            screen.person.press(random.choice(_KEYS))

    before = presentation.chooser.shown
    LINEUPS[name](window)
    give_up = time.perf_counter() + _PATIENCE_SECONDS

    def has_begun() -> bool:
        shown = presentation.chooser.shown
        return bool(shown) and shown != before and shown[0].session.begun

    run_until(lambda: has_begun() or time.perf_counter() > give_up)
    if not has_begun():
        window.close()
        raise SystemExit(f"{name}: the audience window never showed it")
    hands, end = QTimer(interval=500), time.perf_counter() + seconds
    hands.timeout.connect(change_key)
    hands.start()
    run_until(lambda: time.perf_counter() > end)
    hands.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lineups", nargs="*", metavar="LINEUP", help=f"of {', '.join(LINEUPS)}")
    parser.add_argument("--seconds", type=float, default=12, help="of play, before the picture")
    parser.add_argument("--keep", type=Path, help="a folder for the pictures, whole and shrunk")
    options = parser.parse_args()
    if unknown := set(options.lineups) - LINEUPS.keys():
        parser.error(f"unknown lineup: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as home, laptop_and_projector() as projector:
        os.environ.update(projector.environment, PEIP_HOME=home, PEIP_SYNTHETIC="1")
        theme.apply(app := QApplication([]))
        show(window := MainWindow(Store(), Speaker()))
        window.audience.set_open(True)
        presentation = window.audience.presentation
        assert presentation
        for name in options.lineups or LINEUPS:
            play_for(window, presentation, name, options.seconds)
            count, missing = unread(
                presentation, options.keep and options.keep / f"{name}-third.png"
            )
            judge(f"{name}: {count - len(missing)} of {count} read back", not missing)
            print(*(f"  not found: {each}\n" for each in missing), sep="", end="")
            if name == "duel":
                misread = legibility.misread_scores(presentation.window.strips[0])
                judge(f"signed scores misread: {'; '.join(misread) or 'none'}", not misread)
            if options.keep:
                presentation.window.grab().save(str(options.keep / f"{name}.png"))
                window.grab().save(str(options.keep / f"{name}-main.png"))
        presentation.window.zoom(_DOCK_SIZED)
        count, missing = unread(presentation, None)
        judge(f"small text, which must fail: {count - len(missing)} of {count} read", bool(missing))
        window.close()
        app.shutdown()


if __name__ == "__main__":
    main()
    conclude()
