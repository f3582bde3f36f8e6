"""The city, a plan for it, and what follows from the two. None of it is hidden or random."""

from typing import Literal

from msgspec import Struct

from peip_games.keris.rules.numbers import Numbers

Voice = Literal["warm", "hesitant", "hollow"]
Gift = Literal["wall", "gold", "grain"]
VOICES: tuple[Voice, ...] = ("warm", "hesitant", "hollow")
GIFTS: tuple[Gift, ...] = ("wall", "gold", "grain")


class City(Struct, frozen=True, gc=False):
    workers: int
    stone: int
    food: int
    gold: int
    dike: int
    dry: int  # districts


class Offer(Struct, frozen=True, gc=False):
    gift: Gift
    amount: int
    voice: Voice


class Plan(Struct, frozen=True, tag="plan", tag_field="kind", forbid_unknown_fields=True, gc=False):
    """One tide's orders. Workers that it leaves out rest."""

    quarry: int = 0
    farm: int = 0
    dike: int = 0
    gate: bool = False  # open
    hire: bool = False  # one worker, who starts at the next tide
    deal: Literal["take", "refuse"] | None = None


def can_hire(city: City, numbers: Numbers) -> bool:
    return city.gold >= numbers.wage and city.workers < numbers.most_workers


def work(city: City, offer: Offer | None, plan: Plan, numbers: Numbers) -> City:
    """The city before the tide comes in. Gold buys what food it lacks; past that, workers leave."""
    gift = {offer.gift: offer.amount} if offer and plan.deal == "take" else {}
    stone = city.stone + plan.quarry * numbers.quarry_yield
    laid = min(stone, plan.dike * numbers.mason_rate)
    gold = city.gold + gift.get("gold", 0) + plan.gate * numbers.trade - plan.hire * numbers.wage
    food = city.food + gift.get("grain", 0) + plan.farm * numbers.farm_yield - numbers.appetite
    bought = min(gold, max(0, -food))
    starved = -(min(0, food + bought) // numbers.farm_yield)
    return City(
        workers=max(0, city.workers + plan.hire - starved),
        stone=stone - laid,
        food=max(0, food),
        gold=gold - bought,
        dike=city.dike + laid + gift.get("wall", 0),
        dry=city.dry,
    )


def floods(dike: int, height: int, gate: bool, numbers: Numbers) -> int:
    """How many districts a tide of this height takes."""
    return max(0, -((dike - height - gate * numbers.gate_surge) // numbers.deluge))


def weather(city: City, flooded: int, numbers: Numbers) -> City:
    """The city after the tide. A lost district takes a worker with it, and spares nothing."""
    flooded = min(flooded, city.dry)
    dike = max(0, city.dike - numbers.wear)
    return City(
        max(0, city.workers - flooded), city.stone, city.food, city.gold, dike, city.dry - flooded
    )
