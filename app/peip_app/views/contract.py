"""What the window needs from a game's view.

A view is built from a seat's briefing and fed that seat's observations, so it has nothing hidden
to draw. It has no clock and no unseeded chance: the same calls always give the same pixels.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import pygame
from msgspec import Struct

from peip import Briefing
from peip.registry import registered
from peip_assets.sound import Cue


class Control(Struct, frozen=True):
    """Something that a person can do, and the keys or buttons that do it unless rebound."""

    name: str
    label: str
    inputs: tuple[str, ...]  # a key's place on a US keyboard ("W", "Up", "Space"), or "Left click"


class View(ABC):
    title: ClassVar[str]
    pitch: ClassVar[str]  # how to win, in a sentence or two
    size: ClassVar[tuple[int, int]]  # the smallest supported; any larger one keeps this shape
    controls: ClassVar[Sequence[Control]]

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
