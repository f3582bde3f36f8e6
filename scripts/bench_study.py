#!/usr/bin/env python3
"""The error of a study's reaction test, and the time for a large report. Linux, with Xvfb."""

import ctypes
import mmap
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from msgspec.structs import replace

from peip.records.replay import read_replay
from peip_assets.palette import AMBER
from peip_lab.storage.store import Store
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.records import (
    AFTER,
    BEFORE,
    REACTION,
    Answers,
    Reactions,
    after_match,
    records_of,
)
from peip_lab.studies.visit import Visit
from verdicts import conclude, judge
from xserver import virtual_display

TRIALS, PARTICIPANTS = 40, 200
WIDTH, HEIGHT = 1280, 720
PEIP = str(Path(sys.executable).with_name("peip"))
REACTION_ONLY = f"""
study:
  participants: 1
  consent: A script consents.
  reaction_trials: {TRIALS}
  scored: {{matches: 1}}
"""
CONDITIONS = """
  conditions:
    between: [{id: calm, instructions: Take no risks.}, {id: bold, instructions: Raid often.}]
    within: [{id: usual, opponent: scout}, {id: easy, opponent: greedy}]
"""
TAB, RETURN, SPACE, LETTER_P = 0xFF09, 0xFF0D, 0x20, 0x70  # X key symbols


@contextmanager
def keyboard() -> Iterator[Callable[[int], None]]:
    """Straight to the X server: starting xdotool would take longer than the error to be found."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(os.environ["DISPLAY"].encode()))

    def press(symbol: int) -> None:
        code = x11.XKeysymToKeycode(display, ctypes.c_ulong(symbol)) & 0xFF
        for down in (True, False):
            xtest.XTestFakeKeyEvent(display, code, down, ctypes.c_ulong(0))
        x11.XFlush(display)

    try:
        yield press
    finally:
        x11.XCloseDisplay(display)


def wait_for(condition: Callable[[], object], every: float = 0.05) -> float:
    deadline = time.perf_counter() + 60
    while not condition():
        if time.perf_counter() > deadline:
            sys.exit("the visit did not go on")
        time.sleep(every)
    return time.perf_counter()


def true_reactions(screen: mmap.mmap, press: Callable[[int], None]) -> list[float]:
    """In ms, from the lit disc's arrival in the X server's memory to the key's injection."""
    in_disc = len(screen) - 4 * (WIDTH * (HEIGHT // 2 + 50) + WIDTH // 2)

    def colour() -> tuple[int, ...]:
        return tuple(reversed(screen[in_disc : in_disc + 3]))

    wait_for(lambda: any(colour()))
    for symbol in (TAB, SPACE, LETTER_P, RETURN, RETURN):  # consent, a pseudonym, and Start
        time.sleep(1)
        press(symbol)
    truths = []
    for _ in range(TRIALS):
        lit = wait_for(lambda: colour() == AMBER, every=0.0005)
        time.sleep(random.uniform(0.15, 0.4))
        truths.append(1000 * (time.perf_counter() - lit))
        press(SPACE)
        wait_for(lambda: colour() != AMBER)
    return truths


def reaction_errors(catalogue: Catalogue, framebuffer: Path) -> list[float]:
    catalogue.new("reaction", "duel", 1)
    catalogue.file("reaction").write_text(REACTION_ONLY, "utf-8")

    def measured() -> Reactions:
        found: Reactions = records_of(catalogue.store, "reaction")[0].entry(REACTION)
        return found

    with (
        framebuffer.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
        keyboard() as press,
        subprocess.Popen([PEIP, "study", "run", "reaction"], stderr=subprocess.DEVNULL) as visit,
    ):
        try:
            truths = true_reactions(screen, press)
            wait_for(measured)
        finally:
            visit.terminate()
    return [abs(ms - truth) for ms, truth in zip(measured().ms, truths, strict=True)]


def fill(catalogue: Catalogue) -> None:
    """The standard study, two by two. A report reads only results, so one match does for all."""
    catalogue.new("large", "duel", PARTICIPANTS)
    with catalogue.file("large").open("a", encoding="utf-8") as design:
        design.write(CONDITIONS)
    study, file = catalogue.study("large"), catalogue.store.home / "match.json"
    command = [PEIP, "match", "duel", "scout", "scout", "--record", str(file)]
    subprocess.run(command, capture_output=True, check=True)
    replay = replace(read_replay(file), actions=[])
    for number in range(PARTICIPANTS):
        visit = Visit.enrol(catalogue, study, f"script {number}")
        visit.note(BEFORE, Answers({"age": random.randint(18, 70), "gaming": "1 to 4"}))
        visit.note(REACTION, Reactions([random.uniform(200, 400) for _ in range(15)], 0))
        for step in range(len(visit.fixtures)):
            seed, match = visit.begin(step)
            seats = [replace(seat, score=random.randint(-20, 20)) for seat in replay.result.seats]
            result = replace(
                replay.result, id=match, seed=seed, purpose="study", synthetic=True, seats=seats
            )
            catalogue.store.keep(replace(replay, result=result))
            visit.note(after_match(step), Answers({"effort": random.randint(1, 7)}))
        visit.note(AFTER, Answers({"difficulty": random.randint(1, 5)}))


def report_seconds() -> float:
    began = time.perf_counter()
    command = [PEIP, "study", "report", "large", "--synthetic"]
    subprocess.run(command, capture_output=True, check=True)
    return time.perf_counter() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PEIP_HOME=folder, PEIP_SYNTHETIC="1")
        catalogue = Catalogue(Store())
        with virtual_display(WIDTH, HEIGHT, "-fbdir", folder) as x:
            os.environ.update(x)
            errors = reaction_errors(catalogue, Path(folder, "Xvfb_screen0"))
        p95 = quantiles(errors, n=20, method="inclusive")[-1]
        judge(
            f"reaction error, {TRIALS} trials (target 20 ms at p95): median {median(errors):.1f} "
            f"ms, p95 {p95:.1f} ms, worst {max(errors):.1f} ms",
            p95 <= 20,
        )
        fill(catalogue)
        seconds = report_seconds()
        judge(f"report, {PARTICIPANTS} participants (target 10 s): {seconds:.1f} s", seconds <= 10)


if __name__ == "__main__":
    main()
    conclude()
