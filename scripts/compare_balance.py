#!/usr/bin/env python3
"""Says what differs between two balance runs: rule numbers, fixed strategies, and targets.

A target that holds only since the rules or the strategies were changed is weaker evidence.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Report = dict[str, Any]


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
        found = list(
            compare(*(json.loads((each / "report.json").read_bytes()) for each in folders))
        )
    except (OSError, KeyError, ValueError) as error:
        parser.error(f"both folders must hold a balance run ({error!r})")
    for topic, lines in found:
        print(f"{topic}:" + ("".join(f"\n  {line}" for line in lines) or " no change"))


if __name__ == "__main__":
    main()
