"""Timers for what was seen or heard: the opponent's cooldowns, and the shields on both hearths."""

from peip_agents.duel.tactician.memory import SPARE, USEFUL, Memory
from peip_games.duel.rules import Numbers, Observation

TIMED = ("blink", "snare", "ward")
SHIELD, MY_SHIELD = "its shield", "my shield"


class Timers:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._ends: dict[str, int] = {}

    def notice(self, seen: Observation, numbers: Numbers) -> None:
        theirs = [event.kind for event in seen.events if not event.mine]
        for kind in (*theirs, *(sound.kind for sound in seen.sounds)):
            if kind in TIMED:
                ends = seen.tick + getattr(numbers, f"{kind}_cooldown")
                self._start(kind, ends, USEFUL if kind == "blink" else SPARE)
        for event in seen.events:
            if event.kind == "raid":
                shield, worth = (SHIELD, USEFUL) if event.mine else (MY_SHIELD, SPARE)
                self._start(shield, seen.tick + numbers.raid_cooldown, worth)

    def raided_by_a_partner(self, seen: Observation, numbers: Numbers) -> None:
        self._start(SHIELD, seen.tick + numbers.raid_cooldown, USEFUL)

    def left(self, name: str, seen: Observation) -> int | None:
        """Ticks to go; `None` if no timer is running."""
        if name in TIMED and seen.grants and seen.grants.enemy_cooldowns:
            return int(getattr(seen.grants.enemy_cooldowns, name))
        left = self._ends.get(name, 0) - seen.tick
        if left > 0 and name in self._memory:
            return left
        self._memory.release(name)
        return None

    def _start(self, name: str, ends: int, worth: int) -> None:
        self._ends[name] = ends
        self._memory.keep(name, worth)
