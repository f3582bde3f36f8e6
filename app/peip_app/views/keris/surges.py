"""Every game has the same surges. A bot can count them off, so a person is shown them too."""

from collections import Counter

from peip_app.translation import tr
from peip_games.keris.rules import Numbers, Observation
from peip_games.keris.rules.fate import usual_height
from peip_games.keris.rules.numbers import SURGES


class Surges:
    def __init__(self, numbers: Numbers) -> None:
        self._numbers = numbers
        self._past: dict[int, int] = {}  # by tick

    def see(self, seen: Observation) -> None:
        if seen.last and seen.last.height:  # a tide is never under 0, so 0 hides its surge
            tick = seen.tick - 1
            self._past[tick] = seen.last.height - usual_height(tick, self._numbers)

    def lines(self, tick: int) -> tuple[str, str]:
        """In a game that was taken up again, not all that have come are known."""
        if all(earlier in self._past for earlier in range(tick)):
            words = tr("This tide is {height}, plus a surge of those left:")
            surges = Counter(SURGES) - Counter(self._past[earlier] for earlier in range(tick))
        else:
            words = tr("This tide is {height}, plus a surge. Each comes once:")
            surges = Counter(SURGES)
        figures = (f"{surge:+}".replace("-", "–") if surge else "0" for surge in surges.elements())
        return words.format(height=usual_height(tick, self._numbers)), "  ".join(figures)
