"""Ways of showing a seat less than the rules would. Only the observation firewall applies them."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

DROPPED = "dropped"  # the one filter that needs nothing of the game; its level is a share

Level = Annotated[float, Meta(ge=-1e6, le=1e6)]


class Filter(Struct, frozen=True):
    name: str  # DROPPED, or one of the game's perturbations
    level: Level

    def __str__(self) -> str:
        return f"{self.name}={self.level:g}"


def filters_from_text(text: str) -> tuple[Filter, ...]:
    name, _, level = text.rpartition("=")
    return (Filter(name, msgspec.convert(level, Level, strict=False)),) if name else ()
