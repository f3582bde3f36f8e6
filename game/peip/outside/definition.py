"""All that is known of an outside game before it is played. A replay holds this whole."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from peip.encoding import digest
from peip.outside.names import Source, without_folder
from peip.outside.spaces import Space

MOST_SEATS = 256
MOST_TICKS = 150_000  # so that the replay of one seat stays within the size that can be opened
MOST_TICK_RATE = 240
_OF_THE_TASK = (
    *("arguments", "tick_rate", "episode_limit", "hold", "do_nothing"),
    *("person", "agent", "refuse_masked"),
)

Display = Literal["render", "observation", "text", "score", "legal_actions"]
Input = Literal["observation", "information_state", "render", "text"]


class Settings(Struct, frozen=True, kw_only=True):
    """The keys of a game file. docs/game-file.md defines each."""

    title: str = ""
    goal: str = ""
    arguments: dict[str, Any] = {}
    tick_rate: Annotated[int, Meta(ge=1, le=MOST_TICK_RATE)] | None = None  # None is turn-based
    hold: bool = True  # in real time, an action stays in force until it is changed
    do_nothing: Any = None  # None: the game has no such action
    keys: dict[str, Any] = {}  # such as "Left+Space", each with its action
    action_names: tuple[str, ...] = ()
    episode_limit: Annotated[int, Meta(ge=1, le=MOST_TICKS)] = 30_000
    person: tuple[Display, ...] = ()
    agent: Input = "observation"
    refuse_masked: bool = True
    repeats: bool | None = None  # None is found out by trial
    redraw: str | None = None  # file.py:function
    patience: Annotated[float, Meta(ge=0.1, le=3600)] = 5  # seconds for a step


class SeatSpaces(Struct, frozen=True):
    name: str
    observation: Space
    action: Space


class Definition(Struct, frozen=True, kw_only=True):
    source: Source
    settings: Settings
    seats: Annotated[tuple[SeatSpaces, ...], Meta(min_length=1, max_length=MOST_SEATS)]
    library: str
    library_version: str
    code: str = ""  # a hash of the user's own files, or the version of their package
    redraw_code: str = ""
    has_ram: bool = False
    has_info: bool = True
    may_hide: bool = True  # false if its library says that every seat knows everything
    lists_chance: bool = False  # every draw is in its history, and a seed adds nothing to that
    cannot_show: str | None = None  # why a person cannot be shown it

    @property
    def title(self) -> str:
        return self.settings.title or without_folder(self.source.target)

    @property
    def holds_actions(self) -> bool:
        return self.settings.hold and self.settings.tick_rate is not None

    @property
    def settings_hash(self) -> str:
        """Of what makes one task differ from another. Keys and words do not."""
        return digest([self.code, *(getattr(self.settings, key) for key in _OF_THE_TASK)])

    @property
    def same_input(self) -> bool:
        """Whether a person is shown the very value that an agent gets."""
        return self.settings.agent in self.settings.person

    @property
    def shows_only_observation(self) -> bool:
        """Then the screen can be made from the agent's input, with no call to the game."""
        drawn = {"render", "text"} & set(self.settings.person)
        return (
            self.settings.agent == "observation"
            and self.same_input
            and not drawn
            and self.source.kind != "openspiel"
        )

    def portable(self) -> "Definition":
        """With no folder of this machine in it."""
        redraw = self.settings.redraw and without_folder(self.settings.redraw)
        settings = replace(self.settings, redraw=redraw)
        return replace(self, source=Source.of(self.source.name), settings=settings)
