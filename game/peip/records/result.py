"""A match's result. These fields are the keys of `--json`: add to them, and rename none."""

from statistics import median
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from peip.profiles.profile import Mode
from peip.provenance import Parity, SourceStamp
from peip.referee.filters import Filter, filters_from_text
from peip.referee.live import Interruption
from peip.referee.pacing import MOST_MISSED
from peip.referee.player import Clock, Isolation, Kind
from peip.referee.seating import Held
from peip.transcript import Usage

Number = int | float


class ProfileStamp(Struct, frozen=True, gc=False):
    id: str
    version: str
    hash: str


class ActionCounts(Struct, frozen=True, gc=False):
    accepted: int
    rejected: int
    fizzled: int  # among the accepted


class LimitUse(Struct, frozen=True, gc=False):
    value: Number | tuple[str, ...]
    held: Held
    bound: int | None  # how often it changed something; None where the referee cannot know


class Thinking(Struct, frozen=True, gc=False):
    mean_ms: float
    max_ms: float
    late: int  # answers that took longer than the gap between two observations
    kept_up: bool
    missed: float | None = None  # the share of its observations that would go by live


class SeatResult(Struct, frozen=True, kw_only=True, gc=False):
    player: str
    player_version: str
    kind: Kind
    team: int = -1  # see `Result.__post_init__`
    privileged_teacher: bool
    training: str = ""
    score: Number
    status: Literal["finished", "forfeit", "void"]
    reason: str | None
    profile: ProfileStamp
    mode: Mode
    privilege_types: list[int]
    observation_rate: Number | None
    temporal_mode: Literal["strict", "native"]
    isolation: Isolation
    observations: int
    actions: ActionCounts
    peak_apm: int | None
    min_reaction_ms: float | None
    limits: dict[str, LimitUse]
    perturbation: str | None = None  # its filters as text, or "fog" if one was changed in play
    filters: tuple[Filter, ...] = ()
    filtered: int | None = None  # how many observations they altered or dropped
    thinking: Thinking | None
    input: tuple[str, ...] = ("observation",)
    clock: Clock | None = None
    interval_ms: int | None = None
    model: str | None = None
    usage: Usage | None = None

    @property
    def forfeited(self) -> bool:
        return self.status == "forfeit"

    @property
    def marks(self) -> list[str]:
        """How it played, if not as most agents do."""
        forms = [form for form in self.input if form != "observation"]
        return [*forms, f"{self.clock} clock"] if self.clock else forms

    @property
    def too_slow(self) -> bool:
        """For live play, where the world would not have waited for it."""
        return self.thinking is not None and (self.thinking.missed or 0) > MOST_MISSED


class BrowserQuality(Struct, frozen=True, kw_only=True):
    """The line and the screen of a person who played in a browser."""

    round_trips_ms: list[int]  # as the server timed them, twice a second of play
    frame_rate: float | None  # the rest is the browser's own word
    hidden_seconds: float
    screen: tuple[int, int]  # in device pixels
    reconnections: int
    paused_seconds: float  # by the server, with any countdown that was begun again
    left: bool  # the person went away from it, as against a server that was stopped

    @property
    def round_trip_ms(self) -> float | None:
        """The median."""
        return median(self.round_trips_ms) if self.round_trips_ms else None


class Quality(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How well a live match went as a measurement of the person."""

    dropped_frames: float  # the share, of 60 a second
    observation_rate: float | None  # by the wall clock
    focus_lost: int
    pauses: int
    idle_seconds: float  # the longest with no input
    late_answers: float  # the share of its observations that the opponent missed
    sound: bool  # whether it was on throughout
    window: tuple[int, int]  # the view at its smallest, in device pixels
    view_version: int = 1  # the key is left out for the first
    browser: BrowserQuality | None = None  # the key is left out for a match at the desktop


class Result(Struct, frozen=True, kw_only=True, gc=False):
    id: str
    played_at: str  # ISO 8601, in UTC
    purpose: str  # docs/commands.md lists them
    synthetic: bool  # a script stood in for the person
    lane_sealed: bool | None  # whether the panels hid the opponent's pace; None with no window
    game: str
    rules_version: int
    rules_hash: str  # of the version and the numbers
    seed: str
    seed_kind: Literal["open", "sealed"]
    ticks: int
    state_hash: str
    interruptions: list[Interruption]
    quality: Quality | None = None  # with no window, none
    verdict: Parity | None = None  # this and the next only for an outside game
    source: SourceStamp | None = None
    seats: list[SeatResult]

    def __post_init__(self) -> None:
        """Earlier releases stored no team, and a filter only as text."""
        for index, seat in enumerate(self.seats):
            if seat.team < 0:
                filters = filters_from_text(seat.perturbation or "")
                self.seats[index] = replace(seat, team=index, filters=filters)

    @property
    def void(self) -> str | None:
        """Why it was called off, and counts for no one."""
        return next((seat.reason for seat in self.seats if seat.status == "void"), None)

    @property
    def complete(self) -> bool:
        """Played to its end, with no forfeit."""
        return all(seat.status == "finished" for seat in self.seats)
