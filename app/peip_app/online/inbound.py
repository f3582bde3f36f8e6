"""All that a browser may send. Anything else ends its connection."""

from typing import Annotated

from msgspec import Meta, Struct

_Pixels = Annotated[int, Meta(ge=0, le=100_000)]
_Seconds = Annotated[float, Meta(ge=0, le=86_400)]
_Count = Annotated[int, Meta(ge=0, le=10**6)]
_Fraction = Annotated[float, Meta(ge=-100, le=100)]  # of the view, which the mouse may leave
_Name = Annotated[str, Meta(max_length=60)]


class _Message(Struct, frozen=True, tag=True, gc=False):
    """In JSON, an object whose "type" is the name of its class."""


class Hello(_Message, frozen=True):
    """The first message of a connection."""

    key: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]  # random, and kept by that browser
    scripted: bool
    calm: bool = False
    system: _Name = ""
    screen: tuple[_Pixels, _Pixels] = (0, 0)
    scale: Annotated[float, Meta(gt=0, le=100)] = 1


class Surroundings(Struct, frozen=True):
    view: tuple[_Pixels, _Pixels]
    sound: bool


class Pong(_Message, frozen=True):
    """In a match, it also tells of the frames of play since the last one."""

    number: int
    frames: _Count = 0
    seconds: _Seconds = 0
    surroundings: Surroundings | None = None


class Device(Struct, frozen=True):
    frame_rate: Annotated[float, Meta(ge=0, le=10_000)]
    width: _Pixels  # that the view would have
    mouse: bool


class Answer(_Message, frozen=True):
    page: int  # its number, so that a double click does not answer the next one too
    button: _Count = 0
    fields: dict[_Name, str | list[str]] = {}
    device: Device | None = None
    heard: list[_Count] = []  # the button that was pressed for each sound
    reactions_ms: list[Annotated[float, Meta(ge=0, le=1e7)]] = []
    too_soon: _Count = 0


class Leave(_Message, frozen=True):
    """For good."""

    erase: bool


class Ready(_Message, frozen=True):
    """It has painted the match's first scene."""

    surroundings: Surroundings


class Key(_Message, frozen=True):
    name: _Name  # as in a `Control`
    down: bool


class Point(_Message, frozen=True):
    x: _Fraction
    y: _Fraction


class Character(_Message, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=1)]


class Pause(_Message, frozen=True):
    paused: bool


class Blur(_Message, frozen=True):
    """The page has lost the keyboard."""


class Hidden(_Message, frozen=True):
    """The tab is back, after so long out of sight."""

    seconds: _Seconds


MatchInput = Ready | Key | Point | Character | Pause | Blur | Hidden
Inbound = Hello | Pong | Answer | Leave | MatchInput


# The rest is what a connection tells of itself.


class Joined(Struct, frozen=True):
    hello: Hello


class Heartbeat(Struct, frozen=True):
    round_trip_ms: float
    pong: Pong


class Silent(Struct, frozen=True):
    """Its answer to a ping is overdue."""


class Dropped(Struct, frozen=True):
    pass


SeatEvent = MatchInput | Joined | Heartbeat | Silent | Dropped
Event = SeatEvent | Answer | Leave
