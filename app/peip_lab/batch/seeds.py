"""SEEDS: a range such as `0-199`, a list, or `sealed:200` for that many fresh secret ones."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from peip.chance import Seed
from peip.errors import BadInput, quoted

MAX_SEEDS = 100_000
MAX_SEALED = 1000
_RANGE = re.compile(r"(\d{1,18})\s*(?:[-–—]|\.\.)\s*(\d{1,18})", re.ASCII)
_NUMBERS_ILL_JOINED = re.compile(r"\d++(?:(?:[\s;~]|to)++\d++)++", re.ASCII | re.IGNORECASE)
_SEALED = re.compile(r"sealed\s*:\s*(.*)", re.IGNORECASE)


class Seeds(Struct, frozen=True):
    text: str  # as it was given
    each: list[str]
    sealed: bool = False

    @property
    def again(self) -> str:
        """The text that gives the same ones. Once written down, sealed seeds are open."""
        return ", ".join(self.each) if self.sealed else self.text


def read_seeds(text: str) -> Seeds:
    if found := _SEALED.fullmatch(text := text.strip()):
        if not re.fullmatch(r"\d{1,9}", found[1], re.ASCII) or not 0 < int(found[1]) <= MAX_SEALED:
            raise BadInput(
                f"seeds {quoted(text)}: give a count from 1 to {MAX_SEALED} after sealed:"
            )
        return Seeds(text, [Seed.of(None).text for _ in range(int(found[1]))], sealed=True)
    each: list[str] = []
    for part in filter(None, (part.strip() for part in text.strip("[]").split(","))):
        if _NUMBERS_ILL_JOINED.fullmatch(part):
            raise BadInput(f"seeds {quoted(part)}: write a range as 0-59, and a list as 3, 7, 10")
        seeds: Sequence[object] = [part]
        if span := _RANGE.fullmatch(part):
            seeds = range(int(span[1]), int(span[2]) + 1)
        if not seeds:
            raise BadInput(f"seeds {quoted(part)}: a range runs upward, as in 0-59")
        if len(each) + len(seeds) > MAX_SEEDS:
            raise BadInput(f"seeds {quoted(text)}: the limit is {MAX_SEEDS:,} seeds")
        each += [Seed.of(str(seed)).text for seed in seeds]
    if not each:
        raise BadInput("no seeds are given; write a range such as 0-59, a list, or sealed:60")
    seed, times = Counter(each).most_common(1)[0]
    if times > 1:
        raise BadInput(f"seed {quoted(seed)} is given twice, which would narrow every interval")
    return Seeds(text, each)
