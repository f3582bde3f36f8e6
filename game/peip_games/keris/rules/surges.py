"""Every game has the same surges. A bot can count them off, so people and models are shown them."""

from collections import Counter

from peip_games.keris.rules.fate import usual_height
from peip_games.keris.rules.numbers import SURGES, Numbers
from peip_games.keris.rules.observation import Observation


class SurgeTally:
    def __init__(self, numbers: Numbers) -> None:
        self._numbers = numbers
        self._past: dict[int, int] = {}  # by tick

    def see(self, seen: Observation) -> None:
        if seen.last and seen.last.height:  # a tide is never under 0, so 0 hides its surge
            tick = seen.tick - 1
            self._past[tick] = seen.last.height - usual_height(tick, self._numbers)

    def left(self, tick: int) -> list[int] | None:
        """None where not all that have come are known, as in a game that was taken up again."""
        if any(earlier not in self._past for earlier in range(tick)):
            return None
        return list((Counter(SURGES) - Counter(self._past[n] for n in range(tick))).elements())
