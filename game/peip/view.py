"""The view contract: observations in, a scene and sounds out; keys and pointer in, actions out.

A view is built from a seat's briefing and fed that seat's observations, so it has nothing hidden
to draw. It has no clock and no unseeded chance: the same calls always give the same scene.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Final, Literal

from msgspec import Struct

from peip.agent import Briefing, Thought
from peip.game import AnyGame
from peip.scene import Scene

PASS: Final = "pass"  # from `next_action`: let the turn go by
BACKSPACE: Final = "\b"


class Control(Struct, frozen=True):
    """Something that a person can do, and the keys or buttons that do it unless rebound."""

    name: str
    label: str
    inputs: tuple[str, ...]  # keys ("W", "Up", "Space") or "Left click"; see `View.keys_by_letter`


class Cue(Struct, frozen=True):
    """A sound to play."""

    name: str
    pan: float = 0.0  # from -1, hard left, to 1
    gain: float = 1.0


class Press(Struct, frozen=True):
    control: str


class Release(Struct, frozen=True):
    control: str


class Pointer(Struct, frozen=True):
    """It has moved, to these fractions of the view's width and height."""

    x: float
    y: float


class Typed(Struct, frozen=True):
    """A character as the person's own layout has it, or `BACKSPACE`. See `View.takes_text`."""

    text: str


Input = Press | Release | Pointer | Typed


class ViewSettings(Struct, kw_only=True):
    """Whoever shows the view may change `captions` and `calm` at any time."""

    captions: dict[str, str] = {}  # the key that is bound to each control
    calm: bool = False  # reduced motion: no flashing, shaking or drifting
    coach: bool = False  # give a newcomer hints
    audience: Literal["player", "onlooker", "truth"] = "player"  # the last sees `Narrator.truth`


class Overlay(Struct, frozen=True):
    """What an onlooker is shown of a player's mind."""

    thought: Thought | None = None
    action: Any = None  # in a turn-based game: the one that it is about to play


class Status(Struct, frozen=True, kw_only=True):
    summary: str = ""  # the score, in the game's own terms
    busy: bool = False  # it is showing what happened, and nothing may be laid over it
    alert: bool = False  # a person's reaction is timed from when this turns true
    draws_pointer: bool = False  # so the system's can be hidden
    taught: bool = False  # a tutorial is done


class View(ABC):
    title: ClassVar[str]
    screen_version: ClassVar[int] = 1  # raised when people could play better or worse for it
    pitch: ClassVar[str] = ""  # how to win, in a sentence or two
    size: ClassVar[tuple[int, int]] = (960, 640)  # of its scenes, which are scaled to fit
    controls: ClassVar[Sequence[Control]]
    keys_by_letter: ClassVar[bool] = False  # and not by their place on a US keyboard
    takes_text: ClassVar[bool] = False  # a key that is no control is `Typed`, even P and M
    turn_seconds: ClassVar[float] = 2.5  # for an onlooker to read a turn, once it has been shown
    linger_seconds: ClassVar[float] = 1.5  # the longest that it shows what is past, in real time

    @classmethod
    def for_game(cls, game: AnyGame) -> "type[View]":
        """A view that serves many games returns a subclass with this one's title and controls."""
        return cls

    def __init__(self, briefing: Briefing, settings: ViewSettings) -> None:
        self.briefing = briefing
        self.settings = settings

    @abstractmethod
    def see(self, seen: Any) -> Sequence[Cue]:
        """Take in the next observation, and return the sounds that go with it."""

    @abstractmethod
    def scene(self, tick: float, overlay: Overlay) -> Scene:
        """The picture of the moment `tick`, which is at or a little after the last observation."""

    @abstractmethod
    def handle(self, event: Input) -> None: ...

    @abstractmethod
    def next_action(self) -> Any:
        """The next action that the person's input calls for, `PASS`, or `None` for none yet."""

    def recall(self, seen: Any, action: Any) -> None:  # noqa: B027 (it is optional)
        """A turn of a game that is taken up again. They come in order, before the first `see`."""

    def advance(self, seconds: float) -> Sequence[Cue]:
        """Let so much time go by, in a turn-based game, whose ticks are no clock. Optional."""
        return ()

    def emphasise(self, scene: Scene) -> Scene:
        """One of its scenes, changed so that the back of a hall can follow it. Optional."""
        return scene

    def status(self) -> Status:
        """Optional."""
        return Status()


class Tutorial(Struct, frozen=True):
    """A short match that teaches the controls. It ends when its view's status is `taught`."""

    view: type[View]
    opponent: str | None = None
    rules: Mapping[str, object] = {}
    partner: str | None = None


def settle(view: View) -> None:
    """Skip to the end of whatever it is showing."""
    while view.status().busy:
        view.advance(60)
