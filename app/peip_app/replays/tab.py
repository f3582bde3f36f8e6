"""The Replays tab."""

from bisect import bisect_right
from operator import attrgetter
from pathlib import Path

from msgspec import Struct

from peip.errors import BadInput
from peip.game import AnyGame
from peip.records.replay import Replay, read_replay
from peip.referee.player import Seat
from peip.referee.verdict import Verdict
from peip_app import theme
from peip_app.panels.lanes import lanes_for
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.replays.match_list import MatchList
from peip_app.replays.moments import Moments
from peip_app.replays.viewer import Viewer
from peip_app.translation import tr
from peip_app.window.tab import Tab


class _LogSoFar(Struct):
    """A replay's firewall log, as far as the playhead."""

    game: AnyGame
    seats: list[Seat]
    log: list[Verdict] = []
    tick: int = 0
    over: bool = False

    def go_on_to(self, tick: int, indexed: IndexedReplay) -> None:
        self.tick = tick
        end = bisect_right(indexed.log, tick, key=attrgetter("tick"))
        self.log += indexed.log[len(self.log) : end]


class ReplaysTab(Tab):
    def build(self) -> None:
        self._followed: _LogSoFar | None = None
        self.match_list = MatchList(self.store)
        self.match_list.chosen.connect(self.open)
        self.viewer = Viewer(self.speaker)
        self.viewer.moved.connect(self._follow)
        self.title = theme.label(wrap=False)
        self.moments = Moments()
        self.moments.chosen.connect(self._jump)
        self.viewer.moved.connect(self.moments.follow)
        self.viewer.take_space_in(self.moments)
        self.panels.add("moments", tr("Moments"), self.moments)
        top = theme.row(theme.button(tr("All matches"), self._browse, "flat"), self.title, None)
        watching = theme.holding(theme.column(top, self.viewer), 4)
        self._pages = theme.pages(self, self.match_list, watching)

    def enter(self) -> None:
        self._browse()

    def leave(self) -> None:
        self.viewer.load(None)

    def open(self, match: Replay | Path | str | IndexedReplay) -> None:
        """A replay, its file, or its id in the store."""
        try:
            indexed = match if isinstance(match, IndexedReplay) else self._load(match)
        except BadInput as error:
            self._browse()
            self.match_list.problem.setText(str(error))
            return
        self.match_list.problem.clear()
        self._followed = None
        notes = [tr(indexed.replay.result.purpose)]
        notes += [str(each) for seat in indexed.match.seats for each in seat.filters]
        if indexed.shift:
            notes.append(tr("rule shift"))
        self.title.setText("  ·  ".join([indexed.players, *notes]))
        self.moments.take_from(indexed)
        self._pages.setCurrentIndex(1)
        self.panels.offer(("moments", "limits", "firewall"))
        self.viewer.load(indexed, self.settings.reduced_motion)
        self.viewer.setFocus()
        self.viewer.play()

    def _load(self, match: Replay | Path | str) -> IndexedReplay:
        if isinstance(match, Replay):
            return IndexedReplay(match)
        replay = read_replay(match) if isinstance(match, Path) else self.store.replay(match)
        try:
            return IndexedReplay(replay)
        except BadInput as error:
            raise BadInput(f"{match}: {error}") from None

    def _browse(self) -> None:
        self.viewer.load(None)
        self.panels.offer(())
        self._pages.setCurrentWidget(self.match_list)
        self.match_list.refresh()
        self.match_list.setFocus()

    def _jump(self, tick: int) -> None:
        self.viewer.seek(tick)
        self.viewer.play()

    def _follow(self, tick: int) -> None:
        if (head := self.viewer.head) is None:
            return
        indexed, shown = head.indexed, self._followed
        if shown and 0 <= tick - shown.tick <= (indexed.game.tick_rate or 1):
            shown.go_on_to(tick, indexed)
            self.panels.refresh_one()
        else:
            shown = self._followed = _LogSoFar(indexed.game, indexed.match.seats)
            shown.go_on_to(tick, indexed)
            self.panels.follow(shown, lanes_for(shown))
            self.panels.refresh_all()
