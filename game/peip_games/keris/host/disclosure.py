"""Who may know what in Kêr-Is: the player may know the present, and no one the future."""

from collections.abc import Mapping
from types import MappingProxyType

from msgspec.structs import astuple, replace

from peip.chance import Stream
from peip.disclosure import PUBLIC, Disclosure
from peip_games.keris.rules import TIDES, City, Observation, Plan
from peip_games.keris.rules.city import Offer
from peip_games.keris.rules.fate import Deal, Harm, Tide, draw_deals, draw_harm, draw_tides
from peip_games.keris.rules.world import World

_IN_ITS_TURN = "the player, when its tide is next"
_AFTERWARDS = "the player, once it has come"


class KerIsDisclosure(Disclosure[World, Observation, Plan]):
    fields = MappingProxyType(
        {
            World: dict.fromkeys(("numbers", "city", "last", "tick"), PUBLIC)
            | {"seed": "no one", "debts": "the player, only how many"}
            | dict.fromkeys(("tides", "deals"), "see their own fields"),
            Tide: {"height": _AFTERWARDS, "forecast": _IN_ITS_TURN},
            Deal: {"offer": _IN_ITS_TURN, "harm": _AFTERWARDS},
            Offer: dict.fromkeys(Offer.__struct_fields__, _IN_ITS_TURN),
            Harm: dict.fromkeys(Harm.__struct_fields__, _AFTERWARDS),
        }
    )
    parts = ("next tide", "later tides", "later deals", "harms", "city", "seed")

    def copy(self, world: World) -> World:
        return replace(world, tides=list(world.tides), deals=list(world.deals))

    def redraw(self, world: World, part: str, blind: int | None, chance: Stream) -> None:
        now, numbers = min(world.tick, TIDES - 1), world.numbers
        unseen_from = now + (blind is not None)
        if part == "next tide":
            height = draw_tides(numbers, chance)[now].height
            world.tides[now] = replace(world.tides[now], height=height)
        elif part == "later tides":
            world.tides[unseen_from:] = draw_tides(numbers, chance)[unseen_from:]
        elif part == "later deals":
            world.deals[unseen_from:] = draw_deals(numbers, chance)[unseen_from:]
        elif part == "harms":
            world.debts = tuple(
                draw_harm(now - 1, "hesitant", numbers, chance) for _ in world.debts
            )
            if deal := world.deals[now]:
                world.deals[now] = Deal(deal.offer, draw_harm(now, "hesitant", numbers, chance))
        elif part == "seed":
            world.seed = f"{chance.bits():x}"
        elif blind is None:
            world.city = City(*(value + chance.below(2) for value in astuple(world.city)))

    def knowledge(self, world: World, seat: int) -> Mapping[str, object]:
        playing = world.tick < TIDES and world.city.dry > 0
        deal = world.deals[world.tick] if playing else None
        return {
            "the time": world.tick,
            "the city": world.city,
            "the last tide": world.last,
            "the forecast": playing and world.tides[world.tick].forecast,
            "the offer": deal and deal.offer,
            "how many harms are owed": len(world.debts),
        }

    def probe(self, seen: Observation, chance: Stream) -> Plan:
        """Roughly sensible, so that the city lasts, and now and then illegal."""
        third, slip = seen.city.workers // 3, chance.below(8) == 0
        return Plan(
            quarry=third - slip * chance.below(5),
            farm=third + slip * chance.below(3),
            dike=third,
            gate=bool(chance.below(2)),
            hire=slip or seen.can_hire,
            deal=chance.choice(("take", "refuse")) if seen.offer or slip else None,
        )
