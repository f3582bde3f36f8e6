"""The firewall log in plain words."""

from collections import Counter
from collections.abc import Collection, Sequence

import msgspec
from msgspec import Struct

from peip.game import AnyGame
from peip.outside.game import OutsideGame
from peip.outside.spaces import Discrete
from peip.referee.verdict import Cause, Ruling, Verdict
from peip_app.figures import moment
from peip_app.panels.lanes import Lane, LogReader, MatchLog
from peip_app.translation import tr

# Thirty of these a second would bury the rest, so each second's are counted into one row.
_COUNTED: dict[Cause, str] = {
    "allow-list": tr("{} through the allow-list"),
    "attention": tr("things past the attention limit, in {}"),
    "filter": tr("what a filter takes out or blurs, in {}"),
    "dropped": tr("{}: dropped by a filter"),
    "busy": tr("{}: it was still thinking"),
}

# All that is said of an opponent's action while the match is on.
_WITHOUT_CONTENT: dict[Cause, str] = {
    "apm": tr("over the APM cap"),
    "compute": tr("over the compute limit"),
    "turn": tr("out of turn"),
    "privilege": tr("no player can do that"),
    "form": tr("not well-formed"),
    "rules": tr("the rules do not allow it now"),
}
_FOR_NOW = tr("what it sees and does, until the match ends")


class Row(Struct, frozen=True):
    time: str
    lane: Lane
    ruling: Ruling
    why: str


class Filter(Struct, frozen=True):
    rulings: Collection[Ruling]
    text: str = ""

    def admits(self, row: Row) -> bool:
        searched = f"{row.lane.name} {tr(row.ruling)} {row.why}".casefold()
        words = self.text.casefold().split()
        return row.ruling in self.rulings and all(word in searched for word in words)


class FirewallLog:
    _second: int  # the one being counted

    def __init__(self, match: MatchLog, lanes: Sequence[Lane]) -> None:
        self._match = match
        self._lanes = lanes
        self._tick_rate = match.game.tick_rate
        self._by_own_turns = match.game.hides_turn_count and any(lane.sealed for lane in lanes)
        self._restart(revealed=False)

    def catch_up(self) -> bool:
        """Add the new rows. Returns whether the old ones changed too, as when the match ends."""
        reveal = self._match.over and not self._revealed
        if reveal:
            self._restart(revealed=True)
        for verdict in self._reader.fresh():
            tick = verdict.tick
            if self._by_own_turns:  # the match's tick would count the others' turns
                tick = self._own_turns.setdefault(tick, len(self._own_turns))
            second = tick // (self._tick_rate or 1)
            if second != self._second:
                self._close_second()
                self._second = second
            if verdict.cause in _COUNTED:
                self._counts[verdict.seat, verdict.ruling, verdict.cause] += 1
            else:
                self._add(tick, verdict.seat, verdict.ruling, self._why(verdict))
        if self._match.over:
            self._close_second()
        return reveal

    def _restart(self, revealed: bool) -> None:
        self.rows: list[Row] = []
        self._revealed = revealed
        self._reader = LogReader(self._match.log, self._lanes)
        self._counts: Counter[tuple[int, Ruling, Cause]] = Counter()
        self._second = 0
        self._own_turns: dict[int, int] = {}  # by the match's tick
        for lane in self._lanes:
            if lane.sealed:
                why = _FOR_NOW if lane.until_the_end else tr("this lane is sealed")
                self._add(0, lane.seat, "withheld", why)

    def _close_second(self) -> None:
        if self._tick_rate:
            tick = min((self._second + 1) * self._tick_rate, self._match.tick)
        else:
            tick = min(self._second, self._match.tick - self._match.over)
        for (seat, ruling, cause), count in sorted(self._counts.items()):
            counted = tr("1 observation") if count == 1 else tr("{count} observations", count=count)
            self._add(tick, seat, ruling, _COUNTED[cause].format(counted))
        self._counts.clear()
        # By turns and by the clock alone, so that every lane stays in sight and tells nothing.
        if for_now := [lane for lane in self._lanes if lane.until_the_end]:
            self._add(tick, for_now[self._second % len(for_now)].seat, "withheld", _FOR_NOW)

    def _add(self, tick: int, seat: int, ruling: Ruling, why: str) -> None:
        self.rows.append(Row(moment(tick, self._tick_rate), self._lanes[seat], ruling, why))

    def _why(self, verdict: Verdict) -> str:
        record = verdict.record
        if record is None and verdict.cause == "grant":
            return tr("by privilege: {secret}", secret=tr(verdict.detail))
        if record is None:
            return tr(verdict.detail)
        lane = self._lanes[verdict.seat]
        open_lane = self._revealed or lane.open
        told = open_lane and record.action is not None
        action = _name(record.action, self._match.game) if told else tr("an action")
        if verdict.cause == "legal":
            return tr("{action}: legal, within limits", action=action)
        if verdict.cause == "reaction" and record.effect and self._tick_rate:
            delay_ms = round((record.effect - record.observed) * 1000 / self._tick_rate)
            return tr("{action}: {ms} ms, for reaction", action=action, ms=delay_ms)
        return f"{action}: {tr(verdict.detail) if open_lane else _WITHOUT_CONTENT[verdict.cause]}"


def _name(action: object, game: AnyGame) -> str:
    if isinstance(game, OutsideGame) and isinstance(action, int):
        space, names = game.definition.seats[0].action, game.definition.settings.action_names
        if isinstance(space, Discrete) and action in space.values[: len(names)]:
            return names[action - space.start]
    return _describe(action)


def _describe(action: object) -> str:
    fields = msgspec.to_builtins(action)
    if not isinstance(fields, dict):
        return str(fields)
    return " ".join(_field(k, v) for k, v in fields.items() if v is not None and v is not False)


def _field(name: str, value: object) -> str:
    """Words and coordinates speak for themselves; a flag is its name, and a count needs its own."""
    if isinstance(value, str) or name in ("x", "y"):
        return str(value)
    return name if value is True else f"{name} {value}"
