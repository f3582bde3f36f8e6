"""The strip at the top: the tabs or the terms of the match, and a few buttons."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QMenu, QSizePolicy, QWidget

from peip_app import theme
from peip_app.translation import tr
from peip_app.window.inputs import AUDIENCE_KEY
from peip_app.window.introductions import describe_opponents, describe_own_team
from peip_assets import palette
from peip_lab.live.plan import Plan

TABS = {
    "play": tr("Play"),
    "watch": tr("Watch"),
    "replays": tr("Replays"),
    "lab": tr("Lab"),
    "study": tr("Study"),
}


class Header(QWidget):
    tab_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._mine = theme.label(wrap=False)
        self._theirs = theme.label(wrap=False)
        # It gives way first, so that a long name never widens the window.
        self._theirs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._mine.setMinimumWidth(1)
        for label, colour in ((self._mine, palette.AMBER), (self._theirs, palette.CYAN)):
            label.setFont(theme.font(13, bold=True))
            theme.tint(label, colour)
        self.tabs = {name: theme.button(caption, role="flat") for name, caption in TABS.items()}
        group = QButtonGroup(self)
        for number, (name, tab) in enumerate(self.tabs.items(), start=1):
            tab.setCheckable(True)
            tab.setShortcut(f"Ctrl+{number}")
            tab.setToolTip(f"Ctrl+{number}")
            tab.clicked.connect(lambda _=False, name=name: self.tab_chosen.emit(name))
            group.addButton(tab)
        self.pause = theme.button(tr("Pause"), role="flat")
        self.settings = theme.button(tr("Settings"), role="flat")
        self.settings.setShortcut("Ctrl+,")
        self.audience = theme.button(tr("Audience"), role="flat")
        self.audience.setCheckable(True)
        self.audience.setShortcut(AUDIENCE_KEY)
        self.report_audience("")
        self.panels = QMenu(self)
        self.panels_button = theme.button(tr("Panels"), role="flat")
        self.panels_button.setMenu(self.panels)
        self.mute = theme.button(tr("Mute"), role="flat")
        self.mute.setCheckable(True)
        self.volume = theme.slider(100)
        self.volume.setFixedWidth(80)
        self.volume.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.volume.setAccessibleName(tr("Volume"))
        self._no_sound = theme.label(tr("No sound"), "warning", wrap=False)
        buttons = self.pause, self.audience, self.settings, self.panels_button, self.mute
        parts = [self._mine, *self.tabs.values(), self._theirs, *buttons]
        parts += self.volume, self._no_sound
        self.setLayout(theme.row(*parts, margins=(12, 4, 12, 4), stretch=[self._theirs]))
        self._no_sound.hide()
        self.introduce(None)

    def introduce(self, plan: Plan | None) -> None:
        self.pause.setVisible(plan is not None)
        for tab in self.tabs.values():
            tab.setVisible(plan is None)
        for label, (terms, about) in (
            (self._mine, describe_own_team(plan) if plan else ("PEIP Arena  ", "")),
            (self._theirs, describe_opponents(plan) if plan else ("", "")),
        ):
            label.setText(terms)
            label.setToolTip(about and theme.tooltip(about))

    def report_audience(self, why_hidden: str) -> None:
        about = tr("F8: show the truth on a second screen. Such a match counts toward no scale.")
        self.audience.setToolTip(theme.tooltip(why_hidden or about))
        self.audience.setStyleSheet(f"color: {theme.css(palette.WARN)};" if why_hidden else "")

    def report_no_sound(self, why: str) -> None:
        self.mute.hide()
        self.volume.hide()
        self._no_sound.setToolTip(theme.tooltip(why))
        self._no_sound.show()
