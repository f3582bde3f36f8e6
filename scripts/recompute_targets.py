#!/usr/bin/env python3
"""Recomputes a balance run's targets from its matches.csv, and says whether its report agrees.

It imports nothing of the product and states the targets itself. It checks every value and verdict,
but of an interval only whether it is above zero.
"""

import argparse
import csv
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from math import atan2, cos, isclose, isnan, nan, pi, sqrt
from pathlib import Path
from statistics import fmean, median, stdev
from typing import Any

Row = dict[str, str]
BySeed = dict[str, float]
Finding = tuple[str, float, bool]  # the target, a value, and whether that is as wanted

FAIR, OPEN = "human-like", "open-cognition"
KERIS_TUNED_ON = {str(seed) for seed in range(200)}


class Matches:
    def __init__(self, path: Path) -> None:
        self._by_agent: dict[str, list[Row]] = defaultdict(list)
        with path.open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file):
                self._by_agent[row["agent"]].append(row)

    def agents(self) -> list[str]:
        return list(self._by_agent)

    def rules(self, agent: str) -> dict[str, str]:
        """The changed rule numbers of its first match."""
        return dict(pair.split("=", 1) for pair in self._by_agent[agent][0]["rules"].split())

    def by_seed(self, column: str, agent: str, **wanted: str) -> BySeed:
        values = defaultdict(list)
        for row in self._by_agent[agent]:
            if all(row[key] == value for key, value in wanted.items()):
                # What never happened is blank, or has no column.
                values[row["seed"]].append(float(row.get(column) or 0))
        return {seed: fmean(seats) for seed, seats in values.items()}


def mean(values: BySeed) -> float:
    return fmean(values.values())


def gain(own: BySeed, other: BySeed) -> tuple[float, bool]:
    """The paired difference, and whether its whole interval is above zero."""
    gaps = [own[seed] - other[seed] for seed in own]
    return fmean(gaps), len(gaps) > 1 and students_tail(gaps) < 0.025


def students_tail(gaps: list[float]) -> float:
    """The one-sided p of a t-test. Over the angle atan(t / √df), t's density is cos^(df − 1)."""
    n, steps = len(gaps), 20_000
    found = atan2(fmean(gaps) * sqrt(n), stdev(gaps) * sqrt(n - 1))
    angles = (pi * ((step + 0.5) / steps - 0.5) for step in range(steps))
    density = {angle: cos(angle) ** (n - 2) for angle in angles}
    return sum(each for angle, each in density.items() if angle > found) / sum(density.values())


def within(target: str, value: float, least: float = -1e9, most: float = 1e9) -> Finding:
    return target, value, least <= value <= most


def duel(matches: Matches) -> Iterator[Finding]:
    def get(column: str, agent: str, opponent: str = "scout", **more: str) -> BySeed:
        fair = {"profile": FAIR, "opponent_profile": FAIR}
        return matches.by_seed(column, agent, opponent=opponent, **fair | more)

    for mode in (FAIR, OPEN):
        for pair in (("greedy", "random"), ("scout", "greedy"), ("tactician", "scout")):
            yield within("D1", mean(get("won", *pair, profile=mode, opponent_profile=mode)), 0.7)
    won, lost = mean(get("won", "scout")), mean(get("lost", "scout"))
    yield within("D2", won / (won + lost), 0.45, 0.55)
    for note in ("gather", "hunt", "raid", "camp"):
        yield within("D3", mean(get("won", f"tactician-only-{note}", "tactician")), most=0.35)
    whole = get("score", "tactician")
    for lack in ("bolt", "blink", "raid", "hearing", "snare-ward"):
        yield "D4", *gain(whole, get("score", f"tactician-no-{lack}"))
    yield "D5", *gain(get("score", "tactician", profile="human-like-oracle"), whole)
    yield "D5", *gain(whole, get("score", "tactician-no-belief"))
    yield within("D6", mean(get("won", "tactician", "greedy", opponent_profile=OPEN)), 0.7)
    for agent in ("scout", "tactician"):
        yield within("D7", mean(get("map_is_fair", agent)), 1)
        yield within("D8", median(get("first_sight", agent).values()), most=25)
        yield within("D8", median(get("encounters", agent).values()), 4)


def duel_teams(matches: Matches) -> Iterator[Finding]:
    def get(column: str, agent: str, partner: str, opponent: str, own: str = FAIR) -> BySeed:
        profiles = {"profile": own, "partner_profile": own, "opponent_profile": FAIR}
        return matches.by_seed(column, agent, partner=partner, opponent=opponent, **profiles)

    def lead(opponent: str, own: str = FAIR) -> tuple[float, bool]:
        scores = get("score", "tactician", "tactician", opponent, own)
        return gain(scores, dict.fromkeys(scores, 0))

    for pair, opponent in (("greedy", "random"), ("scout", "greedy"), ("tactician", "scout")):
        yield within("T1", mean(get("won", pair, pair, opponent)), 0.7)
    won, lost = (mean(get(column, "scout", "scout", "scout")) for column in ("won", "lost"))
    yield within("T2", won / ((won + lost) or nan), 0.45, 0.55)
    yield "T3", *lead("tactician-silent")
    yield "T4", *lead("tactician", "human-like-shared-sight")
    heeding, heedless = (
        get("score", agent, "scout", "scout") for agent in ("tactician", "tactician-heedless")
    )
    yield "T5", *gain(heeding, heedless)
    yield "T6", *lead("tactician-no-planner")


def keris(matches: Matches) -> Iterator[Finding]:
    def get(agent: str, column: str = "won", **changes: int) -> BySeed:
        rules = sorted((matches.rules("idle") | changes).items())
        return matches.by_seed(column, agent, rules=" ".join(f"{k}={v}" for k, v in rules))

    steward, refuser, solver = get("steward"), get("steward-refuse-all"), get("solver")
    fixed = [mean(get(agent)) for agent in matches.agents() if agent.startswith("fixed-")]
    others = [get(agent) for agent in matches.agents() if agent != "solver"]
    unseen = KERIS_TUNED_ON.isdisjoint(steward)
    yield within("K1", mean(get("idle", "lost_before_tide_7")), 0.95)
    yield within("K2", mean(get("greedy")), most=0.05)
    yield "K3", max(fixed), len(fixed) == 110 and max(fixed) <= 0.15
    yield within("K4", mean(steward), 0.45, 0.7)
    yield within("K5", gain(steward, get("steward-no-repair"))[0], 0.2)
    yield within("K6", gain(steward, get("steward-gate-shut"))[0], 0.2)
    for one, other in ((steward, refuser), (refuser, steward)):
        yield within("K7", fmean(one[seed] > other[seed] for seed in one), 0.03)
    yield within("K8", mean(solver), 0.995 if unseen else 1)
    yield within("K8", fmean(solver[seed] > max(each[seed] for each in others) for seed in solver))
    yield within("K8", gain(get("seer"), steward)[0])
    for blind in (get("steward-take-all"), refuser):
        yield within("K9", gain(steward, blind)[0], 0.08 if unseen else 0.005)
    for voice in ("warm", "hesitant", "hollow"):
        severe, deals = (get("steward", f"{voice}_{what}") for what in ("severe", "deals"))
        yield within("K11", mean(severe) / (mean(deals) or nan), 0.1, 0.85)
    for tide in (2, 6, 10):
        yield "K12", *gain(steward, get("steward", doomed_tide=tide))


def agrees(own: list[tuple[float, bool]], stated: dict[str, Any] | None) -> bool:
    """A target's own value is that of its first check that fails, or else of its first."""
    if stated is None or len(own) != len(stated["checks"]):
        return False
    whole = min(own, key=lambda each: each[1])
    return all(
        holds == told["holds"]
        and (isnan(value) if told["value"] is None else isclose(value, told["value"], abs_tol=1e-4))
        for (value, holds), told in zip([whole, *own], [stated, *stated["checks"]], strict=True)
    )


def recount(folder: Path) -> Iterator[tuple[str, bool]]:
    """A line for each target that either side has, and whether the report agrees with it."""
    report = json.loads((folder / "report.json").read_bytes())
    recompute = {"duel": duel, "duel-teams": duel_teams, "keris": keris}[
        report["conditions"]["game"]
    ]
    found = defaultdict(list)
    for target, value, holds in recompute(Matches(folder / "matches.csv")):
        found[target].append((value, holds))
    stated = {target["id"]: target for target in report["targets"] if target["checks"]}
    for target, own in found.items():
        figures = ", ".join(f"{value:.3f}" for value, _ in own)
        verdict = "holds" if all(holds for _, holds in own) else "MISSED"
        yield f"{target}: {figures}: {verdict}", agrees(own, stated.get(target))
    yield from ((f"{target}: no such target", False) for target in stated if target not in found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="written by peip balance --out")
    folder = parser.parse_args().folder
    try:
        lines = list(recount(folder))
    except (OSError, LookupError, ValueError) as error:
        parser.error(f"{folder} does not hold a whole balance run ({error!r})")
    print("\n".join(f"{line}; the report {'agrees' if ok else 'DIFFERS'}" for line, ok in lines))
    sys.exit(0 if all(ok for _, ok in lines) else 1)


if __name__ == "__main__":
    main()
