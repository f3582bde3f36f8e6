"""The duel for an onlooker: the whole world, what is worth jumping to, and who inferred what."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import ClassVar

from msgspec import UNSET
from msgspec.structs import replace

from peip.narrator import Inference, Narrator, SeatHistory
from peip.scene import Scene
from peip_app.translation import tr
from peip_app.views.duel.poster import poster
from peip_app.views.duel.story.inferences import InferenceFinder
from peip_games.duel.rules import Observation
from peip_games.duel.rules.observation import Kind


class DuelNarrator(Narrator):
    tour = MappingProxyType(
        {
            "setting": tr(
                "Two agents carry embers home, and whoever stores more wins. Follow the amber "
                "one: it sees only what its lantern lights, and hears noises in the dark."
            ),
            "belief": tr(
                "It may still think. The violet glow is where it believes its opponent is, from "
                "sounds and the score. Small rings give its odds on the opponent's home."
            ),
        }
    )
    hidden = MappingProxyType(
        {"position": tr("where the opponent is"), "hearth": tr("where the other hearth is")}
    )
    worth_seeing: ClassVar[Mapping[Kind, str]] = MappingProxyType(
        {
            "knockout": tr("{name} is knocked out"),
            "raid": tr("{name} raids a hearth"),
            "bank": tr("{name} banks embers"),
            "sprung": tr("{name} steps in a snare"),
        }
    )

    def truth(self, revealed: Sequence[Observation]) -> Observation:
        """The whole world, seen from the first seat's side."""
        west, east = revealed
        grants = west.grants
        assert grants
        turned = [replace(event, mine=not event.mine) for event in east.events]
        return replace(
            west,
            enemies=grants.enemies,
            bolts=grants.bolts,
            embers=grants.embers,
            wards=grants.wards,
            enemy_hearth=grants.enemy_hearth,
            snares=west.snares + east.snares,
            events=west.events + tuple(event for event in turned if event not in west.events),
            sounds=(),
            grants=UNSET,
        )

    def events(self, revealed: Sequence[Observation]) -> Sequence[str]:
        return [
            self.worth_seeing[event.kind].format(name=f"{{{seat}}}")
            for seat, seen in enumerate(revealed)
            for event in seen.events
            if event.mine and event.kind in self.worth_seeing
        ]

    def inferences(self, history: SeatHistory) -> Sequence[Inference]:
        return InferenceFinder(history).inferences()

    def poster(self, width: int, height: int) -> Scene:
        return poster(width, height)
