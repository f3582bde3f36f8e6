"""The rule numbers. Heights are in ells, and one stone builds one ell of dike."""

from typing import Annotated

from msgspec import Meta, Struct

TIDES = 12
DISTRICTS = 5
SURGES = (-4, -3, -2, -2, -1, 0, 0, 1, 2, 3, 5, 7)  # every game has these, in a hidden order

Amount = Annotated[int, Meta(ge=0, le=99)]
Rate = Annotated[int, Meta(ge=1, le=20)]
Percent = Annotated[int, Meta(ge=0, le=100)]


class Numbers(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    workers: Rate = 9
    most_workers: Rate = 14
    stone: Amount = 2
    food: Amount = 6
    gold: Amount = 0
    dike: Amount = 20

    quarry_yield: Rate = 2
    farm_yield: Rate = 3
    mason_rate: Rate = 2  # stones that one worker lays
    appetite: Amount = 13  # of the whole city, however much of it is dry
    trade: Amount = 7  # gold, for an open gate
    wage: Amount = 24  # to hire a worker for good

    first_tide: Amount = 16
    rise: Amount = 37  # by the last tide
    gate_surge: Amount = 7
    wear: Amount = 4  # of the dike, at every tide
    deluge: Rate = 2  # each so many ells over the dike flood one more district
    wrong_percent: Percent = 40  # of forecasts, by 2 or more
    worst_miss: Annotated[int, Meta(ge=2, le=20)] = 6

    offers: Annotated[int, Meta(ge=0, le=10)] = 7
    gift_of_wall: Amount = 7
    gift_of_gold: Amount = 18
    gift_of_grain: Amount = 21
    mild_crack: Amount = 1
    severe_crack: Amount = 12
    severe_exodus: Amount = 3  # workers
    warm_percent: Percent = 16  # of the harms behind each voice that are severe
    hesitant_percent: Percent = 48
    hollow_percent: Percent = 79

    # At this tide a district floods, come what may.
    doomed_tide: Annotated[int, Meta(ge=0, le=TIDES)] = 0
