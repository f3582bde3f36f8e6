"""The duel in teams for an onlooker."""

from collections.abc import Sequence
from types import MappingProxyType

from peip.narrator import Inference, SeatHistory, Telling
from peip.scene import Scene
from peip_app.translation import tr
from peip_app.views.duel.narrator import DuelNarrator
from peip_app.views.duel.story.inferences import InferenceFinder
from peip_app.views.duel_teams.poster import poster
from peip_app.views.duel_teams.sight import TeamOwners, in_team
from peip_app.views.duel_teams.story.clues import TeamClues
from peip_app.views.duel_teams.story.signals import tellings
from peip_app.views.duel_teams.truth import truth
from peip_games.duel.rules import Observation


class TeamNarrator(DuelNarrator):
    tour = MappingProxyType({})
    worth_seeing = MappingProxyType(
        {**DuelNarrator.worth_seeing, "hoard": tr("{name} and its partner open a hoard")}
    )

    def truth(self, revealed: Sequence[Observation]) -> Observation:
        return truth([in_team(seen) for seen in revealed])

    def inferences(self, history: SeatHistory) -> Sequence[Inference]:
        return InferenceFinder(history, TeamClues, TeamOwners).inferences()

    def tellings(self, histories: Sequence[SeatHistory]) -> Sequence[Telling]:
        return tellings(histories)

    def poster(self, width: int, height: int) -> Scene:
        return poster(width, height)
