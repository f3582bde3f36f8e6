#!/usr/bin/env python3
"""Recomputes a balance run's targets from its matches.csv, and says whether its report agrees.

It imports nothing of the product and states the targets itself. Its intervals are plain normal
ones, so a verdict on the very edge may differ, and deserves a look if it does.
"""

import argparse
import csv
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from math import isclose, sqrt
from pathlib import Path
from statistics import fmean, median, stdev

Row = dict[str, str]
BySeed = dict[str, float]
Finding = tuple[str, float, bool]  # the target, a value, and whether that is as wanted

OPEN = "open-cognition"


class Matches:
    def __init__(self, path: Path) -> None:
        self._by_agent: dict[str, list[Row]] = defaultdict(list)
        with path.open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file):
                self._by_agent[row["agent"]].append(row)

    def agents(self) -> list[str]:
        return list(self._by_agent)

    def by_seed(self, column: str, agent: str, **wanted: str) -> BySeed:
        values = defaultdict(list)
        for row in self._by_agent[agent]:
            if all(row[key] == value for key, value in wanted.items()):
                values[row["seed"]].append(float(row[column] or 0))  # what never happened is blank
        return {seed: fmean(seats) for seed, seats in values.items()}


def mean(values: BySeed) -> float:
    return fmean(values.values())


def gain(own: BySeed, other: BySeed) -> tuple[float, bool]:
    """The paired difference, and whether its whole interval is above zero."""
    gaps = [own[seed] - other[seed] for seed in own]
    return fmean(gaps), fmean(gaps) > 1.96 * stdev(gaps) / sqrt(len(gaps))


def within(target: str, value: float, least: float = -1e9, most: float = 1e9) -> Finding:
    return target, value, least <= value <= most


def duel(matches: Matches, unseen: bool) -> Iterator[Finding]:
    def get(column: str, agent: str, opponent: str = "scout", **more: str) -> BySeed:
        fair = {"profile": "human-like", "opponent_profile": "human-like"}
        return matches.by_seed(column, agent, opponent=opponent, **fair | more)

    for mode in ("human-like", OPEN):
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


def keris(matches: Matches, unseen: bool) -> Iterator[Finding]:
    def get(agent: str, column: str = "won", rules: str = "") -> BySeed:
        return matches.by_seed(column, agent, rules=rules)

    steward, refuser = get("steward"), get("steward-refuse-all")
    fixed = [mean(get(agent)) for agent in matches.agents() if agent.startswith("fixed-")]
    yield within("K1", mean(get("idle", "lost_before_tide_7")), 0.95)
    yield within("K2", mean(get("greedy")), most=0.05)
    yield "K3", max(fixed), len(fixed) == 110 and max(fixed) <= 0.15
    yield within("K4", mean(steward), 0.45, 0.7)
    yield within("K5", gain(steward, get("steward-no-repair"))[0], 0.2)
    yield within("K6", gain(steward, get("steward-gate-shut"))[0], 0.2)
    for one, other in ((steward, refuser), (refuser, steward)):
        yield within("K7", fmean(one[seed] > other[seed] for seed in one), 0.03)
    yield within("K8", mean(get("solver")), 0.995 if unseen else 1)
    for blind in (get("steward-take-all"), refuser):
        yield within("K9", gain(steward, blind)[0], 0.08 if unseen else 0)
    for voice in ("warm", "hesitant", "hollow"):
        severe, deals = (mean(get("steward", f"{voice}_{what}")) for what in ("severe", "deals"))
        yield within("K11", severe / deals, 0.1, 0.85)
    for tide in (2, 6, 10):
        yield "K12", *gain(steward, get("steward", rules=f"doomed_tide={tide}"))


def disagreements(folder: Path) -> list[str]:
    report = json.loads((folder / "report.json").read_bytes())
    recompute = {"duel": duel, "keris": keris}[report["conditions"]["game"]]
    found = defaultdict(list)
    for target, value, holds in recompute(Matches(folder / "matches.csv"), report["unseen_seeds"]):
        found[target].append((value, holds))
    differing = []
    for stated in (target for target in report["targets"] if target["checks"]):
        values, verdicts = zip(*found[stated["id"]], strict=True)
        agrees = all(verdicts) == stated["holds"] and all(
            isclose(value, check["value"], abs_tol=1e-4)
            for value, check in zip(values, stated["checks"], strict=False)
        )
        figures = ", ".join(f"{value:.3f}" for value in values)
        verdict = "holds" if all(verdicts) else "MISSED"
        print(
            f"{stated['id']}: {figures}: {verdict}; the report {'agrees' if agrees else 'DIFFERS'}"
        )
        differing += [stated["id"]] * (not agrees)
    return differing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="written by peip balance --out")
    folder = parser.parse_args().folder
    try:
        differing = disagreements(folder)
    except (OSError, KeyError, ValueError) as error:
        parser.error(f"{folder} does not hold a whole balance run ({error!r})")
    sys.exit(1 if differing else 0)


if __name__ == "__main__":
    main()
