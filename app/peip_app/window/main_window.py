"""The window: a header over the tabs, and the docked panels."""

from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from peip.game import AnyGame
from peip.records.replay import Replay
from peip.registry import FIRST_GAME, load_game
from peip.view_loading import load_view
from peip_app import theme
from peip_app.audience.controller import Audience
from peip_app.sound.speaker import Speaker
from peip_app.window.docks import Docks
from peip_app.window.header import Header
from peip_app.window.match_screen import ResultButtons
from peip_app.window.play_tab import PlayTab
from peip_app.window.settings import load_settings, save_settings
from peip_app.window.settings_dialog import SettingsDialog
from peip_app.window.tab import Tab
from peip_app.window.x11_events import EventKind, is_destroy_event
from peip_lab.live.plan import Plan
from peip_lab.storage.store import Store

if TYPE_CHECKING:
    from peip_app.replays.comparison import Comparison
    from peip_app.replays.indexed_replay import IndexedReplay

_TABS = {
    "watch": ("peip_app.watch.tab", "WatchTab"),
    "replays": ("peip_app.replays.tab", "ReplaysTab"),
    "lab": ("peip_app.lab.tab", "LabTab"),
    "study": ("peip_app.study.tab", "StudyTab"),
}


class MainWindow(QMainWindow):
    def __init__(self, store: Store, speaker: Speaker) -> None:
        super().__init__()
        self.setWindowTitle("PEIP Arena")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._store = store
        self._speaker = speaker
        self.settings = load_settings(store.home)
        self.header = Header()
        self.panels = Docks(self, self.header.panels, store, game := load_game(FIRST_GAME))
        self.play_tab = PlayTab(store, self.settings, speaker, self.panels)
        self._tabs: dict[str, Tab] = {"play": self.play_tab}
        self._stack = QStackedWidget()
        self._stack.addWidget(self.play_tab)
        self._stack.setMinimumSize(
            QSize(*load_view(game).size) / self.devicePixelRatioF() / theme.text_scale()
        )
        column = theme.column(self.header, self._stack, spacing=0, stretch=[self._stack])
        self.setCentralWidget(theme.holding(column))
        self.audience = Audience(self, store, self.settings)
        self._connect()
        self.open_tab("play")

    def open_tab(self, name: str) -> Tab:
        if name not in self._tabs:
            module, kind = _TABS[name]
            tab_type = getattr(import_module(module), kind)
            tab = tab_type(self._store, self.settings, self._speaker, self.panels)
            tab.match_chosen.connect(self.watch)
            self._stack.addWidget(self._tabs.setdefault(name, tab))
        shown, chosen = self._stack.currentWidget(), self._tabs[name]
        if isinstance(shown, Tab) and shown is not chosen:
            shown.leave()
            self.panels.clear()
        self.header.tabs[name].setChecked(True)
        self.panels.offer(chosen.docks)
        self._stack.setCurrentWidget(chosen)
        chosen.enter()
        return chosen

    def play(self, plan: Plan, afterwards: ResultButtons | None = None) -> None:
        if self._stack.currentWidget() is not self.play_tab:
            self.open_tab("play")
        self.play_tab.play(plan, afterwards)

    def watch(
        self, match: "Replay | IndexedReplay | Comparison | str", named: AnyGame | None = None
    ) -> None:
        """A replay, or the id of a stored match. `named` is its game, if the user has chosen it."""
        from peip_app.replays.tab import ReplaysTab

        tab = self.open_tab("replays")
        assert isinstance(tab, ReplaysTab)
        tab.open(match, named)

    def closeEvent(self, event: QCloseEvent) -> None:
        for tab in self._tabs.values():
            tab.stop()
        self.panels.human_scale.stop()
        self._save_settings()
        super().closeEvent(event)

    def nativeEvent(self, kind: EventKind, address: int) -> object:
        if is_destroy_event(kind, address, self.internalWinId()):
            QTimer.singleShot(0, self.close)
        return False, 0

    def _connect(self) -> None:
        header, screen = self.header, self.play_tab.match_screen
        QShortcut(QKeySequence("Ctrl+Q"), self).activated.connect(self.close)
        self.panels.offered.connect(header.panels_button.setVisible)
        self.play_tab.playing.connect(header.introduce)
        self.play_tab.replay_chosen.connect(lambda replay: self.watch(replay, self.play_tab.named))
        screen.ended.connect(self._save_settings)
        screen.mute_toggled.connect(header.mute.toggle)
        header.tab_chosen.connect(self.open_tab)
        header.audience.toggled.connect(self.audience.set_open)
        self.audience.toggled.connect(header.audience.setChecked)
        self.audience.hidden.connect(header.report_audience)
        self.panels.human_scale.study_wanted.connect(lambda: self.open_tab("study"))
        header.pause.clicked.connect(screen.toggle_pause)
        header.settings.clicked.connect(self._edit_settings)
        header.mute.setChecked(self.settings.muted)
        header.volume.setValue(round(self.settings.volume * 100))
        header.mute.toggled.connect(self._set_loudness)
        header.volume.valueChanged.connect(self._set_loudness)
        self._set_loudness()
        if self._speaker.problem:
            header.report_no_sound(self._speaker.problem)

    def _save_settings(self) -> None:
        save_settings(self.settings, self._store.home)

    def _set_loudness(self) -> None:
        self._speaker.volume = self.settings.volume = self.header.volume.value() / 100
        self._speaker.muted = self.settings.muted = self.header.mute.isChecked()

    def _edit_settings(self) -> None:
        screen = self.play_tab.match_screen
        dialog = SettingsDialog(self, self.settings, self.play_tab.game)
        dialog.finished.connect(screen.rebind)
        if screen.session:
            screen.session.pause()
        theme.open_dialog(dialog, lambda _: self._save_settings())
