"""The three docked panels, and when each is refreshed."""

from collections.abc import Sequence
from itertools import cycle

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDockWidget, QMainWindow, QMenu, QWidget

from peip.game import AnyGame
from peip_app import theme
from peip_app.panels.firewall import FirewallPanel
from peip_app.panels.firewall_model import FirewallLog
from peip_app.panels.firewall_story import FirewallStory
from peip_app.panels.human_scale import HumanScalePanel
from peip_app.panels.lanes import Lane, MatchLog
from peip_app.panels.limits import LimitsPanel
from peip_app.panels.limits_model import Pacing
from peip_app.translation import tr
from peip_lab.storage.store import Store

ALL = ("limits", "human_scale", "firewall")
_WIDTH = 316
_WIDTHS = {"transcript": 396}
_HEIGHTS = {"limits": 240, "human_scale": 200, "moments": 330}
_USUAL_HEIGHT = 270
_FRAMES_A_ROUND = 16


class Docks(QObject):
    offered = Signal(bool)  # whether any is

    def __init__(self, window: QMainWindow, menu: QMenu, store: Store, game: AnyGame) -> None:
        super().__init__(window)
        self.limits = LimitsPanel()
        self.human_scale = HumanScalePanel(store, game)
        self.firewall = FirewallPanel()
        self._window = window
        self._docks: dict[str, QDockWidget] = {}
        self._offered: Sequence[str] = ALL
        self._closed: set[str] = set()  # by the user
        self._menu = menu
        for name, title in zip(ALL, (tr("Limits"), tr("Human scale"), tr("Firewall")), strict=True):
            self.add(name, title, getattr(self, name))
        self._size()
        # One panel a frame, with frames between: all at once would make a frame late.
        jobs = {0: self.limits.refresh_apm, 4: self.firewall.refresh}
        jobs |= {8: self.limits.refresh_reactions, 12: self.firewall.refresh}
        self._jobs = cycle(jobs.get(frame) for frame in range(_FRAMES_A_ROUND))

    def add(self, name: str, title: str, panel: QWidget) -> None:
        dock = self._docks[name] = QDockWidget(title, self._window)
        dock.setWidget(panel)
        dock.setVisible(name in self._offered)
        dock.toggleViewAction().setVisible(name in self._offered)
        self._window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
        self._menu.addAction(dock.toggleViewAction())

    def offer(self, names: Sequence[str]) -> None:
        if names == self._offered:
            return
        if self._window.isVisible():
            self._closed -= set(self._offered)
            self._closed |= {name for name in self._offered if self._docks[name].isHidden()}
        self._offered = names
        for name, dock in self._docks.items():
            dock.setVisible(name in names and name not in self._closed)
            dock.toggleViewAction().setVisible(name in names)
        self.offered.emit(bool(names))
        self._size()

    def follow(self, match: MatchLog, lanes: Sequence[Lane], alerts: Sequence[int] = ()) -> None:
        self.limits.follow(Pacing(match, lanes, alerts))
        self.firewall.follow(FirewallStory(match, lanes), FirewallLog(match, lanes))

    def clear(self) -> None:
        self.limits.clear()
        self.firewall.follow(None, None)

    def refresh_one(self) -> None:
        if job := next(self._jobs):
            job()

    def refresh_all(self) -> None:
        self.limits.refresh_all()
        self.firewall.refresh()

    def _size(self) -> None:
        if docks := [self._docks[name] for name in self._offered]:
            heights = [_HEIGHTS.get(name, _USUAL_HEIGHT) for name in self._offered]
            widths = [theme.scaled(_WIDTHS.get(name, _WIDTH)) for name in self._offered]
            self._window.resizeDocks(docks, widths, Qt.Orientation.Horizontal)
            self._window.resizeDocks(docks, heights, Qt.Orientation.Vertical)
