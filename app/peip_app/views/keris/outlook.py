"""What the next tide can be. It follows from the public rules and what the seat has seen."""

from msgspec import Struct

from peip_app.translation import tr
from peip_app.views.keris.lines import Line
from peip_games.keris.rules import TIDES, Numbers, Observation
from peip_games.keris.rules.fate import usual_height
from peip_games.keris.rules.numbers import SURGES


class Outlook(Struct, frozen=True):
    """Heights are in ells, with the gate shut."""

    usual: int
    surges_left: tuple[int, ...] | None  # None where some tides were not seen
    forecast: int
    worst_miss: int
    heights: tuple[int, ...]  # all that can come, from the lowest

    @property
    def expected(self) -> int:
        """The forecast, brought within what can come."""
        return min(max(self.forecast, self.heights[0]), self.heights[-1])


def outlook_for(seen: Observation, surges_left: list[int] | None, numbers: Numbers) -> Outlook:
    usual, forecast = usual_height(seen.tick, numbers), seen.forecast or 0
    miss = numbers.worst_miss if numbers.wrong_percent else 1
    by_surge = sorted({max(0, usual + surge) for surge in surges_left or SURGES})
    # A forecast that a profile has spoilt may fit none of them.
    heights = [height for height in by_surge if abs(height - forecast) <= miss] or by_surge
    left = None if surges_left is None else tuple(surges_left)
    return Outlook(usual, left, forecast, miss, tuple(heights))


def goal(numbers: Numbers) -> str:
    return tr(
        "Goal: survive {count} tides, {first} to {last} ells high. "
        "Score 1 per tide, plus 1 per district left dry.",
        count=TIDES,
        first=usual_height(0, numbers),
        last=usual_height(TIDES - 1, numbers),
    )


def span(low: int, high: int) -> str:
    return str(low) if low == high else tr("{low} to {high}", low=low, high=high)


def outlook_lines(outlook: Outlook) -> list[Line]:
    if outlook.surges_left is None:
        tide = tr("This tide is {height}, plus a surge. Each comes once:")
    else:
        tide = tr("This tide is {height}, plus a surge of those left:")
    surges = (f"{n:+}".replace("-", "–") if n else "0" for n in outlook.surges_left or SURGES)
    if outlook.forecast == outlook.expected:
        forecast = tr("Forecast {height}. It can miss by up to {miss}.")
    else:
        forecast = tr("Forecast {height} is off: it can miss by up to {miss}.")
    heights = span(outlook.heights[0], outlook.heights[-1])
    return [
        Line(tide.format(height=outlook.usual), "muted"),
        Line("  ".join(surges)),
        Line(forecast.format(height=outlook.forecast, miss=outlook.worst_miss), "muted"),
        Line(tr("Surges and forecast both allow {heights}.", heights=heights)),
    ]
