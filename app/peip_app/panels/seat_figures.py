"""One seat's score, and its reaction and APM against its limits. It holds no Qt."""

from statistics import median

from msgspec import Struct

from peip_app.figures import score_text
from peip_app.panels.lanes import Lane
from peip_app.panels.limits_model import LONGEST_REACTION_MS, Pacing
from peip_app.translation import tr
from peip_assets.palette import AMBER, Colour

LATEST_REACTIONS = 25
_FULL_APM = 600
_NO_FIGURE = "–"


class Meter(Struct, frozen=True):
    label: str
    figure: str
    limit: str
    share: float  # of the bar that is filled
    limit_at: float | None  # likewise
    floor: bool  # the figure may not be under the limit, as against over it


class SeatFigures(Struct, frozen=True):
    name: str = ""
    colour: Colour = AMBER
    score: float | None = None
    reaction_ms: float | None = None
    apm: float | None = None
    reaction_floor: float | None = None
    apm_cap: float | None = None
    note: str = ""  # under the name, such as its mode
    warns: bool = False  # the note is of a privilege or a forfeit
    timed: bool = True  # a turn-based game has no reaction or APM
    rough: bool = False  # the reaction is a person's, and so an estimate
    sealed: bool = False

    @property
    def score_text(self) -> str:
        return "" if self.score is None else score_text(self.score)

    @property
    def meters(self) -> tuple[Meter, ...]:
        return (self._reaction(), self._pace()) if self.timed else ()

    def spoken(self) -> str:
        score = self.score_text and tr("Score {score}", score=self.score_text)
        meters = (f"{each.label} {each.figure}, {each.limit}" for each in self.meters)
        return ". ".join(filter(None, [self.name, self.note, score, *meters]))

    def _reaction(self) -> Meter:
        ms, floor = self.reaction_ms, self.reaction_floor
        figure = self._missing() if ms is None else f"{'≈' * self.rough}{ms:.0f} ms"
        limit = tr("min {limit:g}", limit=floor) if floor else tr("no limit")
        full = max(LONGEST_REACTION_MS, 1.25 * (floor or 0))
        return Meter(tr("Reaction"), figure, limit, *_shares(ms, floor, full), floor=True)

    def _pace(self) -> Meter:
        apm, cap = self.apm, self.apm_cap
        figure = self._missing() if apm is None else f"{apm:.0f}"
        limit = tr("max {limit:g}", limit=cap) if cap else tr("no limit")
        full = max(_FULL_APM, 1.25 * (cap or 0))
        return Meter(tr("Actions/min"), figure, limit, *_shares(apm, cap, full), floor=False)

    def _missing(self) -> str:
        return tr("sealed") if self.sealed else _NO_FIGURE


def figures_of(pacing: Pacing, lane: Lane, score: float | None = None) -> SeatFigures:
    """As they stand now. Of a sealed lane, only the limits."""
    pacing.catch_up()
    limits = pacing.limits[lane.seat]
    reactions = [] if lane.sealed else pacing.reactions_ms(lane)[-LATEST_REACTIONS:]
    return SeatFigures(
        lane.name,
        lane.colour,
        score,
        reaction_ms=round(median(reactions)) if reactions else None,
        apm=None if lane.sealed else pacing.apm_now(lane),
        reaction_floor=limits.reaction_limit,
        apm_cap=limits.apm_limit,
        timed=pacing.timed,
        rough=lane.person,
        sealed=lane.sealed,
    )


def _shares(value: float | None, limit: float | None, full: float) -> tuple[float, float | None]:
    return min((value or 0) / full, 1), limit / full if limit else None
