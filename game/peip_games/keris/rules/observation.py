"""The allow-list: every field that a player is ever told."""

from msgspec import UNSET, Struct, UnsetType

import peip.game
from peip_games.keris.rules.city import City, Offer
from peip_games.keris.rules.fate import Deal, Harm, Tide


class Aftermath(Struct, frozen=True, gc=False):
    """What the last tide did."""

    height: int
    gate: bool
    dike: int  # as the sea found it
    flooded: int
    starved: int  # workers who left for want of food
    harms: tuple[Harm, ...]


class Grants(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """What privilege adds. Each field is there only under the grant named beside it."""

    tides: tuple[Tide, ...] | None = None  # future_events; from this one on, as the deals are
    deals: tuple[Deal | None, ...] | None = None  # future_events
    debts: tuple[Harm, ...] | None = None  # future_events
    seed: str | None = None  # rng_seed


class Observation(peip.game.Observation, frozen=True, gc=False):
    """`tick` is how many tides have come."""

    city: City
    forecast: int | None  # None once it is over
    offer: Offer | None
    debts: int  # deals that were taken, and whose harm is still to come
    can_hire: bool
    last: Aftermath | None
    grants: Grants | UnsetType = UNSET  # falsy, and absent from the JSON, for a fair seat
