"""The window: a header over the start screen or a match, and the three docked panels."""

from itertools import cycle

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDockWidget, QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from peip.game import AnyGame
from peip_app.panels.firewall import FirewallPanel
from peip_app.panels.firewall_model import FirewallLog
from peip_app.panels.human_scale import HumanScalePanel
from peip_app.panels.lanes import lanes_for
from peip_app.panels.limits import LimitsPanel
from peip_app.panels.limits_model import Pacing
from peip_app.sound.speaker import Speaker
from peip_app.views.contract import load_view
from peip_app.window.controls_dialog import ControlsDialog
from peip_app.window.destruction import is_destruction
from peip_app.window.header import Header
from peip_app.window.live_match import LiveMatch
from peip_app.window.match_screen import MatchScreen
from peip_app.window.plan import PERSON_SEAT, Plan
from peip_app.window.settings import load_settings, save_settings
from peip_app.window.start_screen import StartScreen
from peip_lab.store import Store

_PANEL_WIDTH = 316
_FRAMES_A_ROUND = 16


class MainWindow(QMainWindow):
    def __init__(self, game: AnyGame, store: Store, speaker: Speaker) -> None:
        super().__init__()
        self.setWindowTitle("PEIP Arena")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._game = game
        self._view = load_view(game.name)
        self._store = store
        self._speaker = speaker
        self.settings = load_settings(store.home)

        self.header = Header()
        self.start_screen = StartScreen(game, self._view, self.settings)
        self.match_screen = MatchScreen(store, self.settings, speaker)
        self.limits = LimitsPanel()
        self.human_scale = HumanScalePanel(store, game)
        self.firewall = FirewallPanel()
        self._screens = QStackedWidget()
        self._lay_out()
        self._connect_screens()
        self._connect_header()
        QShortcut(QKeySequence("Ctrl+Q"), self).activated.connect(self.close)

        # One panel a frame, with frames between: all at once would make a frame late.
        jobs = {0: self.limits.refresh_apm, 4: self.firewall.refresh}
        jobs |= {8: self.limits.refresh_reactions, 12: self.firewall.refresh}
        self._panel_jobs = cycle(jobs.get(frame) for frame in range(_FRAMES_A_ROUND))
        self.show_start_screen()

    def play(self, plan: Plan) -> None:
        self._screens.setCurrentWidget(self.match_screen)
        self.header.introduce(plan)
        self.match_screen.begin(plan)

    def show_start_screen(self) -> None:
        self._screens.setCurrentWidget(self.start_screen)
        self.header.introduce(None)
        self.start_screen.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.match_screen.stop()
        self.human_scale.stop()
        self._save_settings()
        super().closeEvent(event)

    def nativeEvent(
        self, kind: QByteArray | bytes | bytearray | memoryview, address: int
    ) -> object:
        if is_destruction(kind, address, self.internalWinId()):
            QTimer.singleShot(0, self.close)
        return False, 0

    def _lay_out(self) -> None:
        self._screens.addWidget(self.start_screen)
        self._screens.addWidget(self.match_screen)
        self._screens.setMinimumSize(QSize(*self._view.size) / self.devicePixelRatioF())
        centre = QWidget()
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.header)
        column.addWidget(self._screens, stretch=1)
        self.setCentralWidget(centre)

        docks = []
        panels = {"Limits": self.limits, "Human scale": self.human_scale, "Firewall": self.firewall}
        for title, panel in panels.items():
            dock = QDockWidget(title, self)
            dock.setWidget(panel)
            self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
            self.header.panels.addAction(dock.toggleViewAction())
            docks.append(dock)
        self.resizeDocks(docks, [_PANEL_WIDTH] * len(docks), Qt.Orientation.Horizontal)
        self.resizeDocks(docks, [270, 180, 270], Qt.Orientation.Vertical)

    def _connect_screens(self) -> None:
        self.start_screen.chosen.connect(self.play)
        self.match_screen.left.connect(self.show_start_screen)
        self.match_screen.began.connect(self._follow)
        self.match_screen.advanced.connect(
            self._refresh_a_panel, Qt.ConnectionType.QueuedConnection
        )
        self.match_screen.ended.connect(self._refresh_all)

    def _connect_header(self) -> None:
        header = self.header
        header.pause.clicked.connect(self.match_screen.toggle_pause)
        header.controls.clicked.connect(self._edit_controls)
        header.mute.setChecked(self.settings.muted)
        header.volume.setValue(round(self.settings.volume * 100))
        header.mute.toggled.connect(self._set_loudness)
        header.volume.valueChanged.connect(self._set_loudness)
        self.match_screen.mute_toggled.connect(header.mute.toggle)
        self._set_loudness()
        if self._speaker.problem:
            header.report_no_sound(self._speaker.problem)

    def _follow(self, live: LiveMatch) -> None:
        lanes = lanes_for(live.match, PERSON_SEAT, live.plan.lane_sealed)
        self.limits.follow(Pacing(live.match, lanes, live.person.sightings))
        self.firewall.follow(FirewallLog(live.match, lanes))
        self.human_scale.hold_still()

    def _refresh_a_panel(self) -> None:
        if job := next(self._panel_jobs):
            job()

    def _refresh_all(self) -> None:
        self.limits.refresh_apm()
        self.limits.refresh_reactions()
        self.firewall.refresh()
        self.human_scale.refresh()
        self._save_settings()

    def _save_settings(self) -> None:
        save_settings(self.settings, self._store.home)

    def _set_loudness(self) -> None:
        self._speaker.volume = self.settings.volume = self.header.volume.value() / 100
        self._speaker.muted = self.settings.muted = self.header.mute.isChecked()

    def _edit_controls(self) -> None:
        dialog = ControlsDialog(self, self.settings, self._game.name, self._view.controls)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(self.match_screen.rebind)
        dialog.finished.connect(self._save_settings)
        if live := self.match_screen.live:
            live.pause("pause")
        dialog.open()
