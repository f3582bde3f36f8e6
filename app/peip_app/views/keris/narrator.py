"""Kêr-Is for an onlooker: its misfortunes, its bets on the stranger, and its poster."""

from collections.abc import Sequence
from types import MappingProxyType

from peip.narrator import Inference, Narrator, SeatHistory
from peip.scene import Group, Scene
from peip_app.translation import tr
from peip_app.views.keris.landscape import Moment, landscape
from peip_app.views.keris.tide_report import flooding, misfortunes, orders
from peip_assets.ys.layout import HEIGHT, WIDTH
from peip_games.keris.rules import Observation, Plan


class KerIsNarrator(Narrator):
    hidden = MappingProxyType(
        {"tide": tr("how high the next tide is"), "harm": tr("what the stranger's gift will cost")}
    )

    def events(self, revealed: Sequence[Observation]) -> Sequence[str]:
        if (last := revealed[0].last) is None:
            return []
        return [*misfortunes(last), flooding(last)] if last.flooded else misfortunes(last)

    def inferences(self, history: SeatHistory) -> Sequence[Inference]:
        """Each answer to the stranger is a bet on what cannot be seen."""
        plans, found = dict(history.actions), []
        for seen in history.seen:
            if seen.offer and (plan := plans.get(seen.tick)):
                clue = tr("It heard a {voice} voice.", voice=tr(seen.offer.voice))
                if seen.grants and seen.grants.deals and (deal := seen.grants.deals[0]):
                    harm = tr("severe") if deal.harm.severe else tr("mild")
                    clue = tr("The engine told it the future: the harm is {harm}.", harm=harm)
                found.append(Inference(seen.tick, orders(plan), [(seen.tick, clue)]))
        return found

    def poster(self, width: int, height: int) -> Scene:
        scale, plan = max(width / WIDTH, height / HEIGHT), Plan(2, 4, 3, gate=True)
        dusk = Moment(time=20, sea=34, dike=44, flooded=0, storm=0.1, dawn=0, plan=plan)
        return [Group(tuple(landscape(dusk)), x=width - WIDTH * scale, scale=scale)]
