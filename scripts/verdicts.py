"""A benchmark's findings. It ends with status 1 if any target was missed."""

import sys
from typing import NoReturn

_missed: list[str] = []


def judge(finding: str, met: bool) -> None:
    print(finding if met else f"{finding}: MISS", flush=True)
    if not met:
        _missed.append(finding)


def conclude() -> NoReturn:
    sys.exit(1 if _missed else 0)
