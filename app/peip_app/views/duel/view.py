"""The duel's view: a stack of layers, and the controls."""

from collections.abc import Mapping, Sequence
from math import floor
from types import MappingProxyType
from typing import TypeVar, cast

import pygame

from peip import Briefing, Thought
from peip_app.translation import tr
from peip_app.views.contract import Inference, SeatHistory, View
from peip_app.views.duel import poster
from peip_app.views.duel.controls import CONTROLS, Controls
from peip_app.views.duel.cues import cues_for
from peip_app.views.duel.layers.arcs import Arcs
from peip_app.views.duel.layers.base import Layer, Setting
from peip_app.views.duel.layers.bolts import Bolts
from peip_app.views.duel.layers.coach import Coach
from peip_app.views.duel.layers.crosshair import Crosshair
from peip_app.views.duel.layers.duelists import Duelists
from peip_app.views.duel.layers.effects import Effects
from peip_app.views.duel.layers.hud import HUD_HEIGHT, Hud
from peip_app.views.duel.layers.light import Light
from peip_app.views.duel.layers.mind import Mind
from peip_app.views.duel.layers.notices import Notices
from peip_app.views.duel.layers.score import Score
from peip_app.views.duel.layers.terrain import Ground
from peip_app.views.duel.layers.things import Things
from peip_app.views.duel.lessons import DRILL, Course
from peip_app.views.duel.scene import Scene
from peip_app.views.duel.story.inquest import Inquest
from peip_app.views.duel.story.landmarks import landmarks
from peip_app.views.duel.truth import as_told, whole
from peip_app.views.pen import Pen
from peip_assets.palette import BACKDROP
from peip_assets.sound import Cue
from peip_games.duel.rules import Action, Observation, Rules
from peip_games.duel.rules.geometry import HEIGHT, WIDTH, Point

_LAYERS: tuple[type[Layer], ...] = (  # from the back to the front
    Ground,
    Light,
    Things,
    Bolts,
    Duelists,
    Effects,
    Coach,
    Mind,
    Notices,
    Score,
    Arcs,
    Hud,
    Crosshair,
)
SomeLayer = TypeVar("SomeLayer", bound=Layer)
_ROUNDING_SLACK = 1e-6  # a fraction that means a whole pixel must not fall just short of it


class DuelView(View):
    title = tr("Ember Duel")
    pitch = tr(
        "Gather embers from the wells and carry them to your hearth, or raid your opponent's. "
        "The bigger bank after two minutes wins."
    )
    size = (WIDTH, HEIGHT + HUD_HEIGHT)
    controls = CONTROLS
    pointer_is_drawn = True
    sparring_partner = "idle"
    tutorial_rules = MappingProxyType({"match_ticks": "36000", "ember_interval": "60"})

    def __init__(self, briefing: Briefing, captions: Mapping[str, str], coach: bool) -> None:
        self._rules: Rules = briefing.rules
        setting = Setting(self._rules, briefing.seat, captions)
        self._layers = {layer: layer(setting) for layer in _LAYERS}
        self._hidden: set[type[Layer]] = set() if coach else {Coach}
        self._controls = Controls()
        self._seen: Observation | None = None
        self._teaching = False

    @classmethod
    def draw_poster(cls, surface: pygame.Surface) -> None:
        poster.draw_poster(surface)

    def see(self, seen: Observation) -> Sequence[Cue]:
        self._seen = seen = seen if self.playing else as_told(seen)
        self._controls.see(seen)
        for layer in self._shown():
            layer.see(seen)
        course = self._layer(Coach).course
        self.taught = self._teaching and course.done
        return cues_for(seen)

    def see_all(self, unveiled: Sequence[Observation]) -> Sequence[Cue]:
        self._hidden |= {Light, Notices}
        return self.see(whole(unveiled))

    def teach(self) -> None:
        self._teaching, self._layer(Coach).course = True, Course(DRILL)
        self._hidden.discard(Coach)

    def overlay(self, thought: Thought | None) -> None:
        self._layer(Mind).thought = thought

    @classmethod
    def landmarks(cls, unveiled: Sequence[Observation]) -> Sequence[str]:
        return landmarks(unveiled)

    @classmethod
    def inferences(cls, history: SeatHistory) -> Sequence[Inference]:
        return Inquest(history).inferences()

    def draw(self, surface: pygame.Surface, tick: float) -> None:
        if self._seen is None:
            surface.fill(BACKDROP)
            return
        pen = Pen(surface, surface.width / WIDTH)
        scene = Scene(
            self._rules, self._seen, tick, self._controls.pointer, self.calm, self.playing
        )
        for layer in self._shown():
            layer.draw(pen, scene)

    def point(self, x: float, y: float) -> None:
        width, height = self.size
        self._controls.pointer = Point(
            floor(x * width + _ROUNDING_SLACK), floor(y * height + _ROUNDING_SLACK)
        )

    def press(self, control: str) -> None:
        self._controls.press(control)

    def release(self, control: str) -> None:
        self._controls.release(control)

    def next_action(self) -> Action | None:
        return self._controls.next_action()

    def opponent_in_sight(self) -> bool:
        return bool(self._seen and self._seen.enemies)

    def summary(self) -> str:
        mine, theirs = (self._seen.bank, self._seen.enemy_bank) if self._seen else (0, 0)
        return tr("{mine} : {theirs} embers", mine=mine, theirs=theirs)

    def _shown(self) -> list[Layer]:
        return [layer for kind, layer in self._layers.items() if kind not in self._hidden]

    def _layer(self, kind: type[SomeLayer]) -> SomeLayer:
        return cast(SomeLayer, self._layers[kind])
