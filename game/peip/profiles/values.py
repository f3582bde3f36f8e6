"""The values that a profile's keys take: yes or no, tools, and amounts with a unit or none."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from peip.agent import NETWORK
from peip.errors import quoted
from peip.yamlfile import Node

_TRUTH = {"true": True, "yes": True, "on": True, "y": True, "1": True}
_TRUTH |= {"false": False, "no": False, "off": False, "n": False, "0": False}
_AMOUNT = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,3})?)\s*(\D*)", re.ASCII)
_LONGEST_AMOUNT = 40


def read_flag(key: str, node: Node) -> bool:
    text = node.text(key)
    if text.lower() not in _TRUTH:
        raise node.error(f"{key} is {quoted(text)}; write true or false")
    return _TRUTH[text.lower()]


def read_tools(node: Node) -> tuple[str, ...] | None:
    """One tool or a list: the word "network", or a folder, which may be relative to the file."""
    tools = set()
    for item in node.value if isinstance(node.value, list) else [node]:
        name = item.text("each tool of tool_limit")
        if name.lower() == NETWORK:
            tools.add(NETWORK)
        elif not item.blank and name.lower() != "nothing":
            folder = os.path.join(item.path.parent, os.path.expanduser(name))  # noqa: PTH111, PTH118
            if not os.path.isdir(folder):  # noqa: PTH112 (Path's raises on a long name)
                raise item.error(
                    f'tool_limit takes folders or "network"; {quoted(name)} is neither'
                )
            tools.add(os.path.realpath(folder))
    return tuple(sorted(tools)) or None


@dataclass(frozen=True)
class Amount:
    """A kind of limit. The first of its units is that of a bare number."""

    least: int
    most: int
    units: Mapping[str, int] = field(default_factory=dict)
    whole: bool = False
    blank: str = "leave it blank for no limit"  # what else can be done

    def read(self, key: str, node: Node) -> int | float | None:
        """`None` is no limit: a blank, or a zero where zero holds nothing back."""
        if node.blank:
            return None
        text = node.text(key)
        amount = self._parse(text.lower().replace("\N{MINUS SIGN}", "-"))
        unit = next((f" {unit}" for unit in self.units), "")
        span = f"from {self.least} to {self.most}{unit}, or {self.blank}"
        if amount is None:
            comma = " with no comma" if "," in text else ""
            raise node.error(f"{key} is {quoted(text)}; give a number{comma} {span}")
        if amount < 0:
            raise node.error(f"{key} is negative; give a number {span}")
        if not self.least <= amount <= self.most or (self.whole and amount % 1):
            kind = "a whole number" if self.whole else "a number"
            raise node.error(f"{key} is {quoted(text)}; give {kind} {span}")
        return (float(amount) if amount % 1 else int(amount)) or None

    def _parse(self, text: str) -> Decimal | None:
        found = _AMOUNT.fullmatch(text) if len(text) <= _LONGEST_AMOUNT else None
        factors = {"": 1} | {unit.lower(): factor for unit, factor in self.units.items()}
        if not found or found[2] not in factors:
            return None
        # Decimal, so that 0.25 s and 250 ms are the same number and get the same hash.
        return Decimal(found[1]) * factors[found[2]]
