"""The duel's numbers, with those that teams add or change."""

from typing import Annotated

from msgspec import Meta

from peip_games.duel.rules.numbers import Count, Numbers, Percent, Rules, Ticks


class TeamNumbers(Numbers, frozen=True, kw_only=True, forbid_unknown_fields=True):
    # Four carry off more than two, and half goes to the outer wells to draw partners apart.
    ember_interval: Ticks = 50
    central_percent: Percent = 50
    well_capacity: Count = 5

    signal_cooldown: Ticks = 180

    hoard_interval: Ticks = 600  # the mean, like `ember_interval`
    hoard_embers: Count = 10
    hoard_radius: Annotated[int, Meta(ge=1, le=36)] = 36  # no wall is nearer to a well


class TeamRules(Rules, frozen=True):
    """All that every player is handed before the match."""

    numbers: TeamNumbers
