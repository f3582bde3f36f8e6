"""Tacticians with something taken away. Each is registered as an agent."""

from typing import Any

from msgspec.structs import replace

from peip_agents.duel.tactician.agent import Tactician

_ALL = Tactician.settings


def variant(about: str, of: type[Tactician] = Tactician, **changes: Any) -> type[Tactician]:
    settings = replace(of.settings, **changes)
    return type("Variant", (of,), {"__doc__": about, "settings": settings})


Novice = variant(
    "A tactician that thinks one stop ahead, on one world, every two seconds.",
    worlds=1,
    depth=1,
    interval=120,
    heeds_surprises=False,
)
Adept = variant(
    "A tactician that thinks one stop ahead, on a few worlds, every second.",
    worlds=4,
    depth=1,
    interval=60,
)

NoBelief = variant("Knows only what it has seen.", belief=False)
NoModel = variant("Learns no habits.", model=False)
NoPlanner = variant("Follows rules of thumb.", planner=False)
NoControl = variant("Does not lead, dodge, or allow for its own delay.", control=False)
NoRuleWatch = variant("Trusts the announced numbers.", rule_watch=False)

NoBolt = variant("Never shoots.", abilities=_ALL.abilities - {"bolt"})
NoBlink = variant("Never blinks.", abilities=_ALL.abilities - {"blink"})
NoSnareWard = variant("Lays no snare and no ward.", abilities=_ALL.abilities - {"snare", "ward"})
NoRaid = variant("Never raids.", strategies=_ALL.strategies - {"raid"})
NoHearing = variant("Is deaf.", hearing=False)

OnlyGather = variant(
    "Gathers, banks and dodges, and never attacks.",
    strategies=frozenset({"gather"}),
    abilities=_ALL.abilities - {"bolt"},
)
OnlyHunt = variant("Hunts, and banks what is dropped.", strategies=frozenset({"ambush"}))
OnlyRaid = variant("Raids, and banks the loot.", strategies=frozenset({"raid"}))
OnlyCamp = variant("Holds one well, and banks what it yields.", planner=False, camps=True)
