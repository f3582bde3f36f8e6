"""The few plans that are worth considering at a tide, and what a city is worth."""

from collections.abc import Iterator

from msgspec.structs import replace

from peip_games.keris.rules import TIDES, City, Numbers, Plan
from peip_games.keris.rules.city import Offer, can_hire


def sensible_plans(city: City, offer: Offer | None, numbers: Numbers) -> Iterator[Plan]:
    """For each answer, gate and hire: as few farmers as keep everyone, and the rest building."""
    for take in (False, True) if offer else (False,):
        for gate in (False, True):
            for hire in (False, True) if can_hire(city, numbers) else (False,):
                bare = Plan(0, 0, 0, gate, hire, ("take" if take else "refuse") if offer else None)
                for farm in _farmers(city, offer, bare, numbers):
                    quarry, dike = _builders(city.workers - farm, city.stone, numbers)
                    yield replace(bare, quarry=quarry, farm=farm, dike=dike)


def worth(city: City, tick: int, numbers: Numbers) -> float:
    """After `tick` tides, in ells of dike, leaving its districts aside."""
    left = TIDES - tick
    a_worker = 1 / (1 / numbers.quarry_yield + 1 / numbers.mason_rate)  # ells a tide
    a_meal = a_worker / numbers.farm_yield
    stores = min(city.food + 1.15 * city.gold, left * numbers.appetite) * a_meal
    stone = city.stone * a_worker / numbers.quarry_yield if left else 0
    return city.dike + (stores + stone) + 0.8 * left * a_worker * city.workers


def _farmers(city: City, offer: Offer | None, bare: Plan, numbers: Numbers) -> list[int]:
    """Enough to feed the city with its gold, and enough to do it without."""
    gift = {offer.gift: offer.amount} if offer and bare.deal == "take" else {}
    lacking = numbers.appetite - city.food - gift.get("grain", 0)
    gold = city.gold + gift.get("gold", 0) + bare.gate * numbers.trade - bare.hire * numbers.wage
    counts = (-(-max(0, need) // numbers.farm_yield) for need in (lacking - gold, lacking))
    return sorted({min(count, city.workers) for count in counts})


def _builders(workers: int, stone: int, numbers: Numbers) -> tuple[int, int]:
    def laid(masons: int) -> int:
        return min(stone + (workers - masons) * numbers.quarry_yield, masons * numbers.mason_rate)

    masons = max(range(workers + 1), key=laid)
    return workers - masons, masons
