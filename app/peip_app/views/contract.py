"""What the window needs from a game's view.

A view is built from a seat's briefing and fed that seat's observations, so it has nothing hidden
to draw. It has no clock and no unseeded chance: the same calls always give the same pixels.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar

import pygame
from msgspec import Struct

from peip import Briefing, Thought
from peip.registry import registered
from peip_app.translation import tr
from peip_assets.sound import Cue


class Control(Struct, frozen=True):
    """Something that a person can do, and the keys or buttons that do it unless rebound."""

    name: str
    label: str
    inputs: tuple[str, ...]  # a key's place on a US keyboard ("W", "Up", "Space"), or "Left click"


class SeatHistory(Struct, frozen=True):
    """All that the record holds about one seat."""

    briefing: Briefing
    seen: Sequence[Any]  # its observations
    unveiled: Sequence[Sequence[Any]]  # as for `see_all`, in order of time
    actions: Sequence[tuple[int, Any]]  # each with the tick of the observation that it answered
    thoughts: Sequence[tuple[int, Thought]]


class Inference(Struct, frozen=True):
    tick: int
    deed: str
    evidence: Sequence[tuple[int, str]]  # each with its tick; the weightiest first
    certainty: float = 0  # how much of its belief lay on the truth


class View(ABC):
    title: ClassVar[str]
    pitch: ClassVar[str]  # how to win, in a sentence or two
    size: ClassVar[tuple[int, int]]  # the smallest supported; any larger one keeps this shape
    controls: ClassVar[Sequence[Control]]
    pointer_is_drawn: ClassVar[bool] = False  # by the view, so that the system's can be hidden
    sparring_partner: ClassVar[str | None] = None  # in the tutorial
    tutorial_rules: ClassVar[Mapping[str, str]] = MappingProxyType({})

    playing = True  # or only watching, so that nothing is addressed to the viewer
    calm = False  # reduced motion: no flashing, shaking or drifting
    busy = False  # it is showing what happened, and nothing may be laid over it
    taught = False  # every control that `teach` asks for has been used

    @abstractmethod
    def __init__(self, briefing: Briefing, captions: Mapping[str, str], coach: bool) -> None:
        """`captions` names the key bound to each control. With `coach`, it teaches as it goes."""

    @classmethod
    @abstractmethod
    def draw_poster(cls, surface: pygame.Surface) -> None:
        """Fill a surface of any shape with a backdrop for the start screen."""

    @abstractmethod
    def see(self, seen: Any) -> Sequence[Cue]:
        """Take in the next observation, and return the sounds that go with it."""

    @abstractmethod
    def draw(self, surface: pygame.Surface, tick: float) -> None:
        """Draw the moment `tick`, which is at or a little after the last observation's."""

    def advance(self, seconds: float) -> Sequence[Cue]:
        """Let so much time go by, for a turn-based game, whose ticks are no clock."""
        return ()

    def settle(self) -> None:
        """Skip to the end of whatever it is showing."""
        while self.busy:
            self.advance(60)

    @abstractmethod
    def teach(self) -> None:
        """Be the tutorial from here on: ask for each control, and wait until it has been used."""

    @abstractmethod
    def see_all(self, unveiled: Sequence[Any]) -> Sequence[Cue]:
        """In place of `see`: show the truth, from each seat's observation with every grant."""

    def overlay(self, thought: Thought | None) -> None:  # noqa: B027
        """Draw what an agent believes, from now on."""

    def foreshadow(self, action: Any) -> None:  # noqa: B027
        """In a turn-based game, show an onlooker the action that is about to be played."""

    @classmethod
    @abstractmethod
    def landmarks(cls, unveiled: Sequence[Any]) -> Sequence[str]:
        """What happened at this moment that is worth jumping to. `{0}` is seat 0's name."""

    @classmethod
    def inferences(cls, history: SeatHistory) -> Sequence[Inference]:
        """The moments when a seat acted on what it could not see."""
        return ()

    @abstractmethod
    def point(self, x: float, y: float) -> None:
        """The pointer has moved, to these fractions of the view's width and height."""

    @abstractmethod
    def press(self, control: str) -> None: ...

    @abstractmethod
    def release(self, control: str) -> None: ...

    @abstractmethod
    def next_action(self) -> Any:
        """The next action that the person's input calls for, or `None`."""

    @abstractmethod
    def opponent_in_sight(self) -> bool:
        """By the last observation. A person's reaction is timed from when this turns true."""

    @abstractmethod
    def summary(self) -> str:
        """The score in the game's own terms, by the last observation."""


def load_view(game: str) -> type[View]:
    view: type[View] = registered("peip.views")[game].load()
    return view


def onlookers_view(briefing: Briefing, calm: bool = False) -> View:
    kind = load_view(briefing.game)
    view = kind(briefing, {control.name: tr(control.inputs[0]) for control in kind.controls}, False)
    view.playing, view.calm = False, calm
    return view
