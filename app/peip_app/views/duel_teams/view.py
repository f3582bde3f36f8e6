"""The view of a seat in a team: the duel's layers and controls, with those that teams add."""

from collections.abc import Sequence

from peip.view import Cue, Tutorial
from peip_app.translation import tr
from peip_app.views.duel import view as duel
from peip_app.views.duel.course import Lesson
from peip_app.views.duel.layers.arcs import Arcs
from peip_app.views.duel.layers.base import Layer
from peip_app.views.duel.layers.hud import HUD_HEIGHT, Hud
from peip_app.views.duel.layers.score import Score
from peip_app.views.duel_teams.controls import CONTROLS, TeamControls
from peip_app.views.duel_teams.cues import cues_for
from peip_app.views.duel_teams.layers import signals
from peip_app.views.duel_teams.layers.hoards import Hoards
from peip_app.views.duel_teams.layers.partner import Names, PartnersArcs
from peip_app.views.duel_teams.layers.signal_bar import BAR_HEIGHT, SignalBar
from peip_app.views.duel_teams.layers.wheel import Wheel
from peip_app.views.duel_teams.lessons import drill, hints
from peip_app.views.duel_teams.sight import TeamOwners, in_team, with_shared_sight
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import HEIGHT, TICK_RATE, WIDTH


class TeamView(duel.DuelView):
    title = tr("Ember Duel 2v2")
    pitch = tr(
        "Two against two, and you each see only by your own lantern. Signal to your partner, "
        "open hoards together, and fill the bigger bank."
    )
    size = (WIDTH, HEIGHT + HUD_HEIGHT + BAR_HEIGHT)
    controls = CONTROLS
    linger_seconds = signals.LIFE / TICK_RATE

    _controls: TeamControls

    def see(self, seen: Observation) -> Sequence[Cue]:
        return super().see(with_shared_sight(in_team(seen)))

    def _cues(self, seen: Observation) -> Sequence[Cue]:
        return cues_for(in_team(seen))

    def _new_controls(self) -> TeamControls:
        return TeamControls(self.size)

    def _lessons(self) -> Sequence[Lesson]:
        return hints(lambda: self._controls.used_wheel) if self.settings.coach else ()

    def _new_layers(self) -> list[Layer]:
        owners, numbers = TeamOwners(), self.briefing.rules.numbers
        return [
            *self._ground_layers(owners),
            Hoards(numbers),
            *self._action_layers(owners),
            *(Names(), Score(("mine", "partner")), PartnersArcs(), Arcs(), signals.Signals()),
            *(Hud(), SignalBar(numbers), Wheel(self._controls)),
        ]


class TeamTutorialView(TeamView, duel.DuelTutorialView):
    def _lessons(self) -> Sequence[Lesson]:
        return drill(self.briefing.rules, lambda: self._controls.used_wheel)


TUTORIAL = Tutorial(
    TeamTutorialView,
    "sparring",
    {**duel.TUTORIAL.rules, "hoard_interval": "240"},
    partner="sparring",
)
