#!/usr/bin/env python3
"""The lab's commands, timed from launch to exit in an empty data folder."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import psutil
from msgspec.structs import replace

from peip.chance import Seed
from peip.lineup import Lineup, play_headless
from peip.profiles.loading import load_profile
from peip.records.replay import Replay
from peip.referee.seating import rule_numbers
from peip.registry import load_game
from peip_lab.scores.leaderboard import leaderboard
from peip_lab.storage.match_rows import insert_match, match_rows_of
from peip_lab.storage.store import Store
from verdicts import conclude, judge

PEIP = str(Path(sys.executable).with_name("peip"))
STORED = 100_000
LISTED = 20_000
SHORT = 60  # ticks


def run(*arguments: str) -> tuple[float, float]:
    """Its seconds, and the peak megabytes of the command's own process, which collects results."""
    with tempfile.TemporaryDirectory() as home:
        began, peak, quiet = time.perf_counter(), 0, subprocess.DEVNULL
        environment = os.environ | {"PEIP_HOME": home}
        command = psutil.Popen([PEIP, *arguments], env=environment, stdout=quiet, stderr=quiet)
        while (status := command.poll()) is None:
            peak = max(peak, command.memory_info().rss)
            time.sleep(0.05)
        if status not in (0, 1):  # 1 is a balance target that was missed
            sys.exit(f"peip {' '.join(arguments)} failed with status {status}")
        return time.perf_counter() - began, peak / 1e6


def measure_quick_suite() -> None:
    seconds, _ = run("lab", "suite", "tactician", "--quick")
    judge(f"quick suite: {seconds:.0f} s (target 240)", seconds <= 240)


def measure_full_suite(out: Path | None = None) -> None:
    seconds, _ = run("lab", "suite", "tactician", *["--out", str(out)] * bool(out))
    judge(f"full suite: {seconds / 60:.1f} min (target 45)", seconds <= 45 * 60)


def measure_workers() -> None:
    with tempfile.TemporaryDirectory() as folder:

        def tournament(seeds: int, jobs: int, ticks: int = 7200) -> tuple[float, float]:
            file = Path(folder, "tournament.yaml")
            terms = f"agents: [scout, greedy], seed_set: 1-{seeds}, rules: {{match_ticks: {ticks}}}"
            file.write_text(f"tournament: {{{terms}}}", "utf-8")
            return run("lab", "run", str(file), "--jobs", str(jobs))

        (one, _), (two, _) = tournament(50, 1), tournament(50, 2)
        (_, few), (_, many) = tournament(50, 2, SHORT), tournament(1000, 2, SHORT)
    judge(
        f"100 matches: {one:.1f} s, and {one / two:.2f}× as fast on two workers (target 1.7×)",
        one >= 1.7 * two,
    )
    judge(
        f"memory: {few:.0f} MB for 100 short matches, {many:.0f} MB for 2,000", many <= 1.05 * few
    )


def store_of_copies(home: str, played: Replay, count: int) -> Store:
    """The matches are copies of one, under other ids and seeds."""
    store = Store(Path(home))
    with store.transaction() as connection:
        for number in range(count):
            result = replace(played.result, id=f"{number:032x}", seed=str(number))
            insert_match(connection, match_rows_of(replace(played, result=result)))
    return store


def measure_results() -> None:
    duel = load_game("duel")
    lineup = Lineup.of(duel, ["scout", "greedy"], [load_profile("human-like")])
    played = play_headless(lineup, Seed.of("0"), rule_numbers(duel, {"match_ticks": SHORT}))

    def seconds(*options: str) -> float:
        began, environment = time.perf_counter(), os.environ | {"PEIP_HOME": home}
        subprocess.run(
            [PEIP, "results", *options], env=environment, capture_output=True, check=True
        )
        return time.perf_counter() - began

    with tempfile.TemporaryDirectory() as home:
        store_of_copies(home, played, LISTED)
        page = seconds()
        judge(f"the latest page of {LISTED:,} results: {page:.2f} s (target 2)", page <= 2)
        for options in (["--last", str(LISTED)], ["--csv"], ["--json"]):
            print(f"all, with {' '.join(options)}: {seconds(*options):.2f} s")


def measure_leaderboard() -> None:
    played = play_headless(
        Lineup.of(load_game("keris"), ["idle"], [load_profile("open-cognition")]), Seed.of("0")
    )
    with tempfile.TemporaryDirectory() as home:
        store = store_of_copies(home, played, STORED)
        began = time.perf_counter()
        leaderboard(store)
        opened = time.perf_counter()
        store.results()
        read = time.perf_counter()
    judge(
        f"a leaderboard of {STORED:,} matches: {opened - began:.2f} s (target 1)",
        opened - began <= 1,
    )
    print(f"peer: reading every result: {read - opened:.2f} s")


def measure_keris() -> None:
    whole, _ = run("balance", "keris")
    judge(
        f"all of Kêr-Is's balance, with the fixed strategies: {whole:.1f} s (target 30)",
        whole <= 30,
    )
    quick, _ = run("balance", "keris", "--quick")
    judge(f"with --quick: {quick:.1f} s (target 45)", quick <= 45)


PARTS = {
    "quick-suite": measure_quick_suite,
    "full-suite": measure_full_suite,
    "workers": measure_workers,
    "leaderboard": measure_leaderboard,
    "results": measure_results,
    "keris": measure_keris,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--out", type=Path, help="where to keep the full suite's report")
    options = parser.parse_args()
    (PARTS | {"full-suite": partial(measure_full_suite, options.out)})[options.part]()
    conclude()
