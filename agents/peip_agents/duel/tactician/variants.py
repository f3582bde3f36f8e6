"""Tacticians with something taken away. Each is registered as an agent."""

from typing import Any

from msgspec.structs import replace

from peip_agents.duel.tactician.agent import Tactician

_ALL = Tactician.settings


def _variant(about: str, **changes: Any) -> type[Tactician]:
    settings = replace(_ALL, **changes)
    return type("Variant", (Tactician,), {"__doc__": about, "settings": settings})


Novice = _variant(
    "A tactician that thinks one stop ahead, on one world, every two seconds.",
    worlds=1,
    depth=1,
    interval=120,
    heeds_surprises=False,
)
Adept = _variant(
    "A tactician that thinks one stop ahead, on a few worlds, every second.",
    worlds=4,
    depth=1,
    interval=60,
)

NoBelief = _variant("Knows only what it has seen.", belief=False)
NoModel = _variant("Learns no habits.", model=False)
NoPlanner = _variant("Follows rules of thumb.", planner=False)
NoControl = _variant("Does not lead, dodge, or allow for its own delay.", control=False)
NoRuleWatch = _variant("Trusts the announced numbers.", rule_watch=False)

NoBolt = _variant("Never shoots.", abilities=_ALL.abilities - {"bolt"})
NoBlink = _variant("Never blinks.", abilities=_ALL.abilities - {"blink"})
NoSnareWard = _variant("Lays no snare and no ward.", abilities=_ALL.abilities - {"snare", "ward"})
NoRaid = _variant("Never raids.", strategies=_ALL.strategies - {"raid"})
NoHearing = _variant("Is deaf.", hearing=False)

OnlyGather = _variant(
    "Gathers, banks and dodges, and never attacks.",
    strategies=frozenset({"gather"}),
    abilities=_ALL.abilities - {"bolt"},
)
OnlyHunt = _variant("Hunts, and banks what is dropped.", strategies=frozenset({"ambush"}))
OnlyRaid = _variant("Raids, and banks the loot.", strategies=frozenset({"raid"}))
OnlyCamp = _variant("Holds one well, and banks what it yields.", planner=False, camps=True)
