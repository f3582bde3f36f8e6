"""The duel's view: a stack of layers, and the controls."""

from collections.abc import Sequence
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from peip import Briefing
from peip.scene import Scene
from peip.view import Cue, Input, Overlay, Status, Tutorial, View, ViewSettings
from peip_app.translation import tr
from peip_app.views.duel.controls import CONTROLS, Controls
from peip_app.views.duel.course import Course, Lesson
from peip_app.views.duel.cues import cues_for
from peip_app.views.duel.emphasis import with_rings
from peip_app.views.duel.layers.arcs import Arcs
from peip_app.views.duel.layers.base import Layer
from peip_app.views.duel.layers.belief import Belief
from peip_app.views.duel.layers.bolts import Bolts
from peip_app.views.duel.layers.coach import Coach
from peip_app.views.duel.layers.duelists import Duelists
from peip_app.views.duel.layers.effects import Effects
from peip_app.views.duel.layers.hud import HUD_HEIGHT, Crosshair, Hud
from peip_app.views.duel.layers.light import Light
from peip_app.views.duel.layers.notices import Notices
from peip_app.views.duel.layers.score import Score
from peip_app.views.duel.layers.sight_edge import SightEdge
from peip_app.views.duel.layers.terrain import Ground, tile_map
from peip_app.views.duel.layers.things import Things
from peip_app.views.duel.lessons import HINTS, drill
from peip_app.views.duel.lightmap import WHOLE_MAP
from peip_app.views.duel.moment import Moment
from peip_app.views.duel.owners import Owners
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import HEIGHT, WIDTH


class DuelView(View):
    title = tr("Ember Duel")
    pitch = tr(
        "Gather embers from the wells and carry them to your hearth, or raid your opponent's. "
        "The bigger bank after two minutes wins."
    )
    size = (WIDTH, HEIGHT + HUD_HEIGHT)
    controls = CONTROLS

    def __init__(self, briefing: Briefing, settings: ViewSettings) -> None:
        super().__init__(briefing, settings)
        self._controls = self._new_controls()
        self._course = Course(self._lessons())
        self._sight_edge = SightEdge()
        self._layers = self._new_layers()
        self._seen: Observation | None = None
        self._status = _status(0, 0, False)

    def see(self, seen: Observation) -> Sequence[Cue]:
        if self.settings.audience == "onlooker":
            self._sight_edge.take(seen)
        if self.settings.audience != "player" and seen.grants and seen.grants.enemies:
            seen = replace(seen, enemies=seen.grants.enemies)  # wherever a privilege puts them
        self._seen, self._status = seen, _status(seen.bank, seen.enemy_bank, bool(seen.enemies))
        self._controls.see(seen)
        for layer in self._layers:
            layer.see(seen)
        return self._cues(seen)

    def scene(self, tick: float, overlay: Overlay) -> Scene:
        if self._seen is None:
            return ()
        rules, pointer = self.briefing.rules, self._controls.pointer
        now = Moment(rules, self._seen, tick, self.settings, pointer, overlay.thought)
        return [*chain.from_iterable([layer.marks(now) for layer in self._layers])]

    def emphasise(self, scene: Scene) -> Scene:
        return with_rings(scene)

    def handle(self, event: Input) -> None:
        self._controls.handle(event)

    def next_action(self) -> Struct | None:
        return self._controls.next_action()

    def status(self) -> Status:
        return self._status

    def _cues(self, seen: Observation) -> Sequence[Cue]:
        return cues_for(seen)

    def _new_controls(self) -> Controls:
        return Controls(self.size)

    def _lessons(self) -> Sequence[Lesson]:
        return HINTS if self.settings.coach else ()

    def _new_layers(self) -> list[Layer]:
        """From the back to the front."""
        owners = Owners()
        return [
            *self._ground_layers(owners),
            *self._action_layers(owners),
            *(Score(("mine",)), Arcs(), Hud(), Crosshair()),
        ]

    def _ground_layers(self, owners: Owners) -> list[Layer]:
        rules, truth = self.briefing.rules, self.settings.audience == "truth"
        ground = tile_map(rules.terrain, self.briefing.seat, WHOLE_MAP)
        return [Ground(ground) if truth else Light(rules, ground, owners), Things(owners)]

    def _action_layers(self, owners: Owners) -> list[Layer]:
        layers = [self._sight_edge, Bolts(owners), Duelists(owners), Effects(owners)]
        layers += [Coach(self._course), Belief()]
        # The truth has nobody to warn.
        return layers if self.settings.audience == "truth" else [*layers, Notices()]


def _status(mine: int, theirs: int, alert: bool) -> Status:
    summary = tr("{mine} : {theirs} embers", mine=mine, theirs=theirs)
    return Status(summary=summary, alert=alert, draws_pointer=True)


class DuelTutorialView(DuelView):
    """It asks for each control and each of the game's deeds, and waits until it is done."""

    def status(self) -> Status:
        return replace(super().status(), taught=self._course.done)

    def _lessons(self) -> Sequence[Lesson]:
        return drill(self.briefing.rules)


TUTORIAL = Tutorial(
    DuelTutorialView,
    "sparring",
    {
        "match_ticks": "36000",
        "ember_interval": "60",
        "well_capacity": "1",  # or the wells on the way to a raid would leave no room for loot
        "rustle_hearing": "1200",  # there are arcs to follow from anywhere
    },
)
