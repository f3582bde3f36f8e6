"""One agent and one seed in both modes: where the two matches part. It holds no Qt."""

from collections.abc import Iterator, Sequence
from math import ceil
from statistics import median

from msgspec import Struct
from msgspec.structs import replace

from peip.records.replay import Replay
from peip.referee.pacing import APM_WINDOW_SECONDS, WINDOWS_A_MINUTE
from peip.referee.verdict import ActionRecord
from peip_app.descriptions import MODES
from peip_app.figures import score_text
from peip_app.panels.seat_figures import SeatFigures
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.replays.log_so_far import figures_at
from peip_app.translation import tr

_SWING_SECONDS = 4
_MOST_SWINGS = 2
_MOST_EVENTS = 2


class Parting(Struct, frozen=True):
    start: int
    end: int  # the tick at which the difference is plain to see
    words: str
    events: tuple[str, str] = ("", "")  # what happened meanwhile, in each mode


def are_both_modes(replays: Sequence[Replay]) -> bool:
    """Played to the end, with no lever moved."""
    modes = [each.result.seats[0].mode for each in replays]
    return modes == list(MODES) and all(r.result.complete and not r.terms for r in replays)


class ModeComparison:
    def __init__(self, human_like: IndexedReplay, open_cognition: IndexedReplay) -> None:
        self.both = human_like, open_cognition
        self._rate = human_like.game.tick_rate
        self._length = max(human_like.length, open_cognition.length)
        self.partings = [*self._first_parting(), *self._swings()]

    def figures_at(self, tick: int) -> list[SeatFigures]:
        """The agent's, in each mode."""
        return [figures_at(each, tick) for each in self.both]

    def totals(self) -> list[SeatFigures]:
        """The last score, the median reaction, and the actions a minute over the whole match."""
        totals = self.figures_at(self._length)
        for side, indexed in enumerate(self.both):
            if self._rate and (landed := _landed(indexed)):
                reaction = median(self._delay_ms(action) for action in landed)
                # In the cap's own windows, or a match of a second would seem to break it.
                windows = ceil(indexed.length / self._rate / APM_WINDOW_SECONDS)
                apm = len(landed) / windows * WINDOWS_A_MINUTE
                totals[side] = replace(totals[side], reaction_ms=round(reaction), apm=round(apm))
        return totals

    def _first_parting(self) -> Iterator[Parting]:
        for one, other in zip(*map(_landed, self.both), strict=False):
            if _choice(one) != _choice(other):
                words = tr("Here it first chooses differently.")
            elif one.effect != other.effect:
                words = tr(
                    "The same move lands in {slow} ms with a person's limits, and in "
                    "{quick} ms with none. From here on these are two matches.",
                    slow=round(self._delay_ms(one)),
                    quick=round(self._delay_ms(other)),
                )
            else:
                continue
            start = min(one.observed, other.observed)
            end = max(one.effect or 0, other.effect or 0) + (self._rate or 0) // 2
            yield Parting(start, min(end, self._length), words)
            return

    def _swings(self) -> list[Parting]:
        """The few stretches in which one score gained most on the other, in order of time."""
        span = _SWING_SECONDS * self._rate if self._rate else 1
        limited, free = self.both

        def lead(tick: int) -> float:
            return free.score(0, tick) - limited.score(0, tick)

        changes = [tick for tick in range(1, self._length + 1) if lead(tick) != lead(tick - 1)]
        gains = {tick: gain for tick in changes if (gain := lead(tick) - lead(tick - span))}
        ends: list[int] = []
        for tick in sorted(gains, key=lambda tick: -abs(gains[tick])):
            if len(ends) < _MOST_SWINGS and all(abs(tick - end) >= span for end in ends):
                ends.append(tick)
        return [self._swing(max(end - span, 0), end, gains[end]) for end in sorted(ends)]

    def _swing(self, start: int, end: int, gain: float) -> Parting:
        behind, ahead = MODES.values() if gain > 0 else reversed(MODES.values())
        words = tr(
            "{ahead} gains {points} on {behind}.",
            ahead=ahead,
            behind=behind,
            points=score_text(abs(gain)),
        )
        # A score shows in the next observation, and so does the event that made it.
        seen_by = min(end + (self._rate or 0) // 10, self._length)
        last = seen_by if self._rate else start
        one, other = (_events(each, start, last) for each in self.both)
        return Parting(start, seen_by, words, (one, other))

    def _delay_ms(self, action: ActionRecord) -> float:
        return ((action.effect or 0) - action.observed) * 1000 / (self._rate or 1)


def _landed(indexed: IndexedReplay) -> list[ActionRecord]:
    own = (action for action in indexed.match.actions if action.seat == 0)
    return [action for action in own if action.ruling in ("passed", "fizzled")]


def _choice(record: ActionRecord) -> object:
    """Before any unsteady hand moved it."""
    return record.observed, record.action if record.intended is None else record.intended


def _events(indexed: IndexedReplay, first: int, last: int) -> str:
    happened = [text for tick, text in indexed.events() if first <= tick <= last]
    return tr(", ").join([*dict.fromkeys(happened)][-_MOST_EVENTS:])
