"""Using the privileges that need no thought."""

from peip import Briefing
from peip_agents.duel.actuator import Actuator
from peip_games.duel.rules import Cheat, Observation

_CHEAT_EVERY = 45  # ticks; more often would end the match as a spectacle
_GREEDY_LOAD = 8  # with no carry limit
_WORTH_BANKING = 3


def carry_limit(briefing: Briefing) -> int:
    limit: int = briefing.rules.numbers.carry_limit
    return _GREEDY_LOAD if "ignore_carry_limit" in briefing.grants else limit


class Cheats:
    def __init__(self, briefing: Briefing, actuator: Actuator) -> None:
        self._granted = "direct_state_mutation" in briefing.grants
        self._actuator = actuator
        self._next = 0

    def use(self, seen: Observation) -> Cheat | None:
        ready = self._granted and not seen.me.respawn and seen.tick >= self._next
        if not (ready and self._actuator.can_act(seen.tick)):
            return None
        self._next = seen.tick + _CHEAT_EVERY
        self._actuator.spend(seen.tick)
        if any(bolt.mine for bolt in seen.bolts):
            return Cheat("force_hit")
        if seen.enemies:
            return Cheat("damage")
        if seen.me.carried >= _WORTH_BANKING:
            return Cheat("teleport", seen.hearth.x, seen.hearth.y)
        if seen.embers:
            return Cheat("teleport", seen.embers[0].x, seen.embers[0].y)
        return Cheat("spawn", seen.me.x, seen.me.y)
