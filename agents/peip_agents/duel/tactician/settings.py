"""The switches of a tactician, so that the worth of each part can be measured."""

from typing import get_args

from msgspec import Struct

from peip_agents.duel.tactician.plan import Strategy
from peip_games.duel.rules import Ability
from peip_games.duel.rules.actions import ABILITIES


class Settings(Struct, frozen=True, kw_only=True):
    # Its modules.
    belief: bool = True
    model: bool = True
    planner: bool = True
    control: bool = True
    rule_watch: bool = True

    # How hard it thinks.
    worlds: int = 20
    strides: int = 8  # in a forecast
    depth: int = 3  # stops before home
    interval: int = 30  # ticks between plans, barring surprises
    least_gap: int = 12  # likewise, whatever happens
    guess_gap: int = 12  # ticks between looks for a shot into the dark
    heeds_surprises: bool = True

    # How much of the game it uses.
    strategies: frozenset[Strategy] = frozenset(get_args(Strategy))
    abilities: frozenset[Ability] = frozenset(ABILITIES)
    hearing: bool = True
    camps: bool = False  # at one well

    # In a team.
    signals: bool = True
    heeds: bool = True
