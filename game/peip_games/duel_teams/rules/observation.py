"""The allow-list of a seat in a team.

The duel's fields keep their meaning: whatever is in them is the seat's own or an opponent's. So an
agent that was written for the duel can play here, blind to its partner.
"""

from msgspec import UNSET, Struct, UnsetType

from peip_games.duel.rules.geometry import Point
from peip_games.duel.rules.observation import (
    Bolt,
    Cooldowns,
    Event,
    Figure,
    Grants,
    Observation,
    Spawn,
    Ward,
)
from peip_games.duel_teams.rules.actions import Sign


class Partner(Figure, frozen=True, gc=False):
    pass


class Message(Struct, frozen=True, order=True, gc=False):
    """A signal as it arrives, at the centre of its tile. It does not say where its sender is."""

    sign: Sign
    x: int
    y: int
    mine: bool


class TeamGrants(Grants, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """What privilege adds. Each field is there only under the grant named beside it."""

    partner: Partner | None = None  # hidden_units; none while it is knocked out
    cooldowns: tuple[Cooldowns, ...] | None = None  # hidden_cooldowns; by seat
    hoards: tuple[Point, ...] | None = None  # hidden_items
    hoard_spawns: tuple[Spawn, ...] | None = None  # future_events; the soonest first
    partner_sees: "TeamObservation | None" = None  # shared_sight


class TeamObservation(Observation, frozen=True, kw_only=True, gc=False):
    grants: TeamGrants | UnsetType = UNSET
    partner: Partner | None  # None unless it is in sight
    partner_bolts: tuple[Bolt, ...]  # those in sight, as are its wards and what happens to it
    partner_wards: tuple[Ward, ...]
    partner_events: tuple[Event, ...]
    hoards: tuple[Point, ...]  # the wells in sight that hold one
    signals: tuple[Message, ...]  # the team's, since the last observation
    signal_cooldown: int
