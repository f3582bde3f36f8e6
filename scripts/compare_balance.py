#!/usr/bin/env python3
"""Says what differs between two balance runs: rule numbers, each agent's results, and targets.

A target that holds only since the rules or the strategies were changed is weaker evidence.
"""

import argparse
import csv
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Report = dict[str, Any]
Endings = dict[tuple[str, ...], tuple[str, str]]  # by who played what, the score and the state

_WHO_PLAYED_WHAT = ("agent", "profile", "opponent", "opponent_profile", "seed", "seat")
_IN_TEAMS = ("partner", "partner_profile")


def read_run(folder: Path) -> Report:
    """The report, with the `endings` of its matches."""
    report: Report = json.loads((folder / "report.json").read_bytes())
    throughout, endings = report["conditions"]["rules"], {}
    with (folder / "matches.csv").open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            # Rules that the whole run changed are left out, so that its matches find their pairs.
            own = [pair for pair in row["rules"].split() if pair.split("=")[0] not in throughout]
            own += [row[column] for column in _IN_TEAMS if column in row]
            match = (*(row[column] for column in _WHO_PLAYED_WHAT), *own)
            endings[match] = row["score"], row["state_hash"]
    return report | {"endings": endings}


def changed_results(old: Endings, new: Endings, strategies: dict[str, Any]) -> list[str]:
    """A win rate can stay at 0 however much the play has changed, so matches are compared."""
    pairs = defaultdict(list)
    for match in filter(old.__contains__, new):
        who = "the fixed strategies" if match[0] in strategies else match[0]
        pairs[who].append((old[match], new[match]))
    if not pairs:
        return ["unknown, since the runs have no match in common"]
    return [
        f"{who}: {changed} of {len(own)} matches ended otherwise, "
        f"{sum(before[0] != after[0] for before, after in own)} with another score"
        for who, own in pairs.items()
        if (changed := sum(before != after for before, after in own))
    ]


def changes(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    keys = [key for key in old | new if old.get(key) != new.get(key)]
    return [f"{key}: {old.get(key, 'absent')} -> {new.get(key, 'absent')}" for key in keys]


def compare(old: Report, new: Report) -> Iterator[tuple[str, list[str]]]:
    def setting(report: Report) -> dict[str, Any]:
        return {key: report["conditions"][key] for key in ("game", "rules_version", "seeds")}

    before, after = ({each["id"]: each for each in run["targets"]} for run in (old, new))
    kept = [key for key in after if key in before]
    yield "Conditions", changes(setting(old), setting(new))
    yield "Rule numbers", changes(old["numbers"], new["numbers"])
    yield "Wins of the fixed strategies", changes(old["strategies"], new["strategies"])
    yield "Results", changed_results(old["endings"], new["endings"], new["strategies"])
    yield "New targets", [f"{key}: {after[key]['says']}" for key in after if key not in before]
    yield "Dropped targets", [key for key in before if key not in after]
    yield "Restated targets", [key for key in kept if _terms(before[key]) != _terms(after[key])]
    verdicts = ({key: run[key]["holds"] for key in kept} for run in (before, after))
    yield "Verdicts", changes(*verdicts)


def _terms(target: dict[str, Any]) -> list[Any]:
    return [each["check"] for each in target["checks"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs=2, help="written by peip balance --out")
    folders = parser.parse_args().folders
    try:
        found = list(compare(*map(read_run, folders)))
    except (OSError, KeyError, ValueError) as error:
        parser.error(f"both folders must hold a balance run ({error!r})")
    for topic, lines in found:
        print(f"{topic}:" + ("".join(f"\n  {line}" for line in lines) or " no change"))


if __name__ == "__main__":
    main()
