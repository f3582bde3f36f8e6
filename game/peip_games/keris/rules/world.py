"""The whole state of a game, and one tide of it. All chance is drawn before the first."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from peip.chance import Stream
from peip_games.keris.rules.city import City, Offer, Plan, floods, weather, work
from peip_games.keris.rules.fate import Deal, Harm, Tide, draw_deals, draw_tides
from peip_games.keris.rules.numbers import DISTRICTS, TIDES, Numbers
from peip_games.keris.rules.observation import Aftermath


class World(Struct, kw_only=True, omit_defaults=True):
    seed: str
    numbers: Numbers
    city: City
    tides: list[Tide]
    deals: list[Deal | None]
    debts: tuple[Harm, ...] = ()
    last: Aftermath | None = None
    tick: int = 0

    @property
    def over(self) -> bool:
        return self.tick == TIDES or not self.city.dry

    @property
    def offer(self) -> Offer | None:
        deal = None if self.over else self.deals[self.tick]
        return deal.offer if deal else None


def new_world(seed: str, numbers: Numbers) -> World:
    return World(
        seed=seed,
        numbers=numbers,
        city=City(
            numbers.workers, numbers.stone, numbers.food, numbers.gold, numbers.dike, DISTRICTS
        ),
        tides=draw_tides(numbers, Stream(seed, "keris/tides")),
        deals=draw_deals(numbers, Stream(seed, "keris/deals")),
    )


def step(world: World, plan: Plan) -> None:
    """Advance the world in place. The plan must be legal."""
    numbers, before, deal = world.numbers, world.city, world.deals[world.tick]
    worked = work(before, world.offer, plan, numbers)
    if deal and plan.deal == "take":
        world.debts += (deal.harm,)
    due = tuple(harm for harm in world.debts if harm.tick <= world.tick)
    world.debts = tuple(harm for harm in world.debts if harm.tick > world.tick)
    harmed, height = suffer(worked, due), world.tides[world.tick].height
    world.tick += 1
    flooded = floods(harmed.dike, height, plan.gate, numbers) + (world.tick == numbers.doomed_tide)
    world.city = weather(harmed, flooded, numbers)
    starved = before.workers + plan.hire - worked.workers
    world.last = Aftermath(
        height, plan.gate, harmed.dike, before.dry - world.city.dry, starved, due
    )


def suffer(city: City, harms: Sequence[Harm]) -> City:
    for harm in harms:
        if harm.kind == "crack":
            city = replace(city, dike=max(0, city.dike - harm.size))
        else:
            city = replace(city, workers=max(0, city.workers - harm.size))
    return city


def score(tick: int, dry: int) -> int:
    """The tides survived, and after all twelve the districts that are dry as well."""
    if not dry:
        return tick - 1
    return tick + dry if tick == TIDES else tick
