#!/usr/bin/env python3
"""The audit's rate over a million observations, and what it costs to play an outside agent."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from math import inf
from pathlib import Path
from statistics import median

from peip.audit.run import audit
from peip.audit.taps import taps_for
from peip.profiles.loading import load_profile
from peip.registry import load_game
from verdicts import conclude, judge

PEIP = str(Path(sys.executable).with_name("peip"))
RUNS = 7
IDLE = """
import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print('{"type": "ready"}', flush=True)
    elif message["type"] == "observe":
        print(json.dumps({"tick": message["tick"], "action": None}), flush=True)
"""


def measure_audit(profile: str, pairs: int) -> None:
    began = time.perf_counter()
    report = audit(
        load_game("duel"), load_profile(profile), pairs, taps=taps_for(load_game("duel"))
    )
    rate = report.observations / (time.perf_counter() - began)
    judge(
        f"{profile}: {'clean' if report.clean else 'NOT CLEAN'} over {report.observations:,} "
        f"observations, {rate:,.0f} a second (target 2,000); the median pair ran "
        f"{report.median_ticks / 60:.1f} s (target 1 s)",
        report.clean and rate >= 2000 and report.median_ticks >= 60,
    )


def measure_match(name: str, opponent: str, target: float = inf) -> None:
    """The whole command, from launch to the stored result."""
    seconds = []
    for _ in range(RUNS):
        began = time.perf_counter()
        printed = subprocess.check_output([PEIP, "match", "duel", "idle", opponent, "--json"])
        seconds.append(time.perf_counter() - began)
        if any(seat["status"] != "finished" for seat in json.loads(printed)["seats"]):
            sys.exit(f"{name}: the match was cut short, so its time says nothing")
    judge(f"{name}: median {median(seconds):.2f} s", median(seconds) <= target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["audit", "outside"])
    parser.add_argument("--pairs", type=int, default=6000, help="under each of the fair profiles")
    options = parser.parse_args()
    if options.part == "audit":
        for profile in ("open-cognition", "human-like"):
            measure_audit(profile, options.pairs)
        return
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as folder:
        os.environ["PEIP_HOME"] = home
        (script := Path(folder, "idle.py")).write_text(IDLE, "utf-8")
        measure_match("an idle outside agent (target 1.5 s)", f"cmd:{sys.executable} {script}", 1.5)
        idle_class = "peip_agents.idle:Idle"
        measure_match("the same as a Python class (target 1.5 s)", idle_class, 1.5)
        measure_match("peer: idle in-process", "idle")


if __name__ == "__main__":
    main()
    conclude()
