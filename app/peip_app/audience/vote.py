"""How far the vote on a blind round has got. It holds no Qt."""

from typing import NamedTuple


class Reveal(NamedTuple):
    told: bool
    vote: bool  # that it was told
    tally: str


class Vote(NamedTuple):
    reveal: Reveal | None = None  # once it has been cast
