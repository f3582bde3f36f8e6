"""What an onlooker is shown of an agent's plan, its belief and its privilege."""

from collections.abc import Iterator

from peip.scene import Box, Mark, Text
from peip.view import Overlay
from peip_app.translation import tr
from peip_app.views.keris import gauges, panels
from peip_app.views.keris.tide_report import orders
from peip_assets.palette import AMBER, VIOLET, WHITE
from peip_assets.ys.layout import level
from peip_games.keris.rules import Observation


def onlooker_marks(seen: Observation, overlay: Overlay) -> Iterator[Mark]:
    if overlay.action:
        plan = tr("For tide {number}: {plan}", number=seen.tick + 1, plan=orders(overlay.action))
        yield panels.footnote([plan], 638, AMBER)
    for height, odds in overlay.thought.belief.get("tide", ()) if overlay.thought else ():
        if isinstance(height, int | float) and 0 <= height < 200 and 0 < odds <= 1:
            yield Box((752, level(height) - 2, 4 + 60 * odds, 4), VIOLET)
    if seen.grants and seen.grants.tides:
        ells, colour = seen.grants.tides[0].height, AMBER
        words = tr("Forecast {told}, truly {height}", told=seen.forecast, height=ells)
    else:
        ells, colour = seen.forecast or 0, WHITE
        words = tr("Forecast {height}", height=ells)
    yield from gauges.dashes(ells, colour)
    yield gauges.label(ells, words, colour)
    if seen.grants and seen.grants.deals and (deal := seen.grants.deals[0]):
        words = tr("In truth it is severe.") if deal.harm.severe else tr("In truth it is mild.")
        left, top, _, height = panels.BUTTONS["take"]  # which an onlooker has no use for
        yield Text(words, left, top + height / 2, 21, AMBER, "left")
