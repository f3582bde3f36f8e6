"""All that a browser is sent. `page/messages.d.ts` declares the same. Any text is plain text."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from peip.rulebook import RuleSection
from peip.scene import Colour, Size
from peip.view import Cue
from peip_lab.studies.design import QuestionType


class _Message(Struct, frozen=True, tag=True, omit_defaults=True):
    """In JSON, an object whose "type" is the name of its class. Defaults are left out."""


class Ping(_Message, frozen=True):
    number: int  # random, so that no answer can be sent ahead of it


class Field(Struct, frozen=True):
    id: str
    kind: QuestionType | Literal["tick"]
    heading: str
    choices: Sequence[str] = ()
    anchors: Sequence[str] = ()


class Code(Struct, frozen=True):
    told: str
    code: str
    address: str = ""  # on this site, where it is used


class Link(Struct, frozen=True):
    caption: str
    address: str


class DeviceCheck(_Message, frozen=True):
    size: Size  # of the game's view
    timed: bool


class SoundCheck(_Message, frozen=True):
    sounds: Sequence[tuple[str, Cue]]  # each with the caption of the button that plays it


class ReactionTest(_Message, frozen=True):
    trials: int
    wait_ms: tuple[int, int]
    soonest_ms: int


class Page(_Message, frozen=True):
    title: str
    text: str = ""
    buttons: Sequence[str] = ()
    number: int = 0
    sections: Sequence[RuleSection] = ()
    folded: str = ""  # the caption that unfolds the sections, if they are not shown at once
    fields: Sequence[Field] = ()
    problem: str = ""
    codes: Sequence[Code] = ()
    link: Link | None = None
    wait_seconds: float = 0  # before its buttons work
    activity: DeviceCheck | SoundCheck | ReactionTest | None = None
    card: Colour | None = None  # it is laid over the match, with its title in this colour
    sound: str = ""


class Problems(_Message, frozen=True):
    """With the answer to the page on show, by field. The empty id is the whole page's."""

    by_field: dict[str, str]


class Header(_Message, frozen=True):
    notice: str = ""
    code: str = ""  # to withdraw by
    stop: Page | None = None  # its buttons go on, leave, and leave and erase
    needs_sound: bool = False  # a match without it would not count, so there is no mute


class Stage(_Message, frozen=True):
    """A match is about to be shown, from its first frame or again."""

    title: str
    size: Size
    kinds: Sequence[Sequence[str]]  # see `SceneWriter`
    keys: Sequence[str]
    legend: Sequence[str]
    takes_text: bool
    timed: bool
    keys_by_letter: bool


class Frame(_Message, frozen=True):
    marks: Sequence[object]
    phase: str
    count: int = 0
    cues: Sequence[Cue] = ()
    draws_pointer: bool = False
