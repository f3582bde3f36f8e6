"""The 110 fixed strategies, such as `fixed-3-4-2-open`: quarry, farm, dike, and the gate."""

from typing import ClassVar

from peip import Agent
from peip_agents.keris.plain import scaled
from peip_games.keris.rules import Observation, Plan

_WORKERS = 9


class Fixed(Agent):
    """Gives the same orders at every tide, hires when it can, and refuses every deal."""

    version = "1"
    split: ClassVar[tuple[int, int, int]]
    gate: ClassVar[bool]

    def act(self, seen: Observation) -> Plan:
        return Plan(*scaled(*self.split, seen.city.workers), gate=self.gate, hire=seen.can_hire)


FAMILY = {
    f"fixed-{quarry}-{farm}-{dike}-{state}": type(
        "Fixed",
        (Fixed,),
        {"split": (quarry, farm, dike), "gate": state == "open", "__doc__": Fixed.__doc__},
    )
    for quarry in range(_WORKERS + 1)
    for farm in range(_WORKERS + 1 - quarry)
    for dike in [_WORKERS - quarry - farm]
    for state in ("open", "shut")
}
globals().update({name.replace("-", "_"): agent for name, agent in FAMILY.items()})
