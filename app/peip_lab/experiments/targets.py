"""A game's balance targets, as its package states them. docs/balance.md explains the keys."""

from typing import Any, Literal

import msgspec
import yaml
from msgspec import Struct

from peip.errors import BadInput
from peip.game import AnyGame
from peip.teams import partners_of
from peip_lab.stats.estimates import Estimate

Bound = Literal["at_least", "at_most", "surely_above"]
_GOES_WITH = {
    "minus": ("wins", "y"),
    "unlike": ("wins_alone",),
    "fact": ("mean", "median", "share"),
    "among": ("share",),
}


class Matchup(Struct, frozen=True, forbid_unknown_fields=True):
    agent: str  # a * stands for any text, and the best that fits counts; in `unlike`, all
    profile: str | None = None
    opponent: str | None = None
    opponent_profile: str | None = None
    partner: str | None = None
    partner_profile: str | None = None
    rules: dict[str, Any] = {}
    matches: int | None = None  # on so many seeds of its own, from the first seat only


class Check(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    measure: Literal["wins", "y", "first_seat_wins", "wins_alone", "mean", "median", "share"]
    of: Matchup
    minus: Matchup | None = None  # paired by seed
    unlike: list[Matchup] = []  # for `wins_alone`: those that must lose the same seed
    fact: str = ""
    among: str = ""  # for `share`: the fact that counts the tries
    at_least: float | None = None
    at_most: float | None = None
    surely_above: float | None = None  # the whole interval
    on_unseen: dict[Bound, float | None] = {}  # other bounds, for seeds that were not tuned on

    def __post_init__(self) -> None:
        for key, measures in _GOES_WITH.items():
            if getattr(self, key) and self.measure not in measures:
                raise ValueError(f"`{key}` goes only with the measure {' or '.join(measures)}")
        if self.measure in _GOES_WITH["fact"] and not self.fact:
            raise ValueError(f"the measure {self.measure} needs a `fact`")

    def holds(self, found: Estimate) -> bool:
        return (
            found.value is not None
            and (self.at_least is None or found.value >= self.at_least)
            and (self.at_most is None or found.value <= self.at_most)
            and (self.surely_above is None or (found.bounds or (-1e99,))[0] > self.surely_above)
        )


class Target(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    since: int  # the rules version that added it
    says: str
    checks: list[Check] = []
    elsewhere: str = ""  # where it is checked, if no bot can


class Targets(Struct, frozen=True, forbid_unknown_fields=True):
    version: Literal[1]
    seeds: str  # those that the game was tuned on
    quick_seeds: str
    profile: str
    targets: list[Target]


def targets_of(game: AnyGame) -> Targets:
    if (path := game.instruments().targets) is None:
        raise BadInput(f"{game.name} states no balance targets")
    try:
        stated = msgspec.convert(yaml.safe_load(path.read_bytes()), Targets)
    except (OSError, yaml.YAMLError, msgspec.ValidationError) as error:
        raise BadInput(f"{path}: {error}") from None
    for target in () if partners_of(game, 0) else stated.targets:
        named = (who for check in target.checks for who in (check.of, check.minus, *check.unlike))
        if any(who and (who.partner or who.partner_profile) for who in named):
            raise BadInput(f"{path}: {target.id} names a partner, but {game.name} has no teams")
    return stated
