"""What the demo's audience looks at: live matches or a replay, between a heading and a caption."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedLayout, QWidget

from peip_app import theme
from peip_app.replays.viewer import Viewer
from peip_app.sound.speaker import Speaker
from peip_app.watch.spectator_screen import SpectatorScreen
from peip_app.window.settings import Settings
from peip_assets import palette


class TourScreen(QWidget):
    def __init__(self, settings: Settings, speaker: Speaker) -> None:
        super().__init__()
        self.calm = settings.reduced_motion
        self.heading, self.caption = theme.label(), theme.label()
        self.footer = theme.label(role="muted")
        labels = (self.heading, 26, 1), (self.caption, 17, 3), (self.footer, 13, 1)
        for label, size, lines in labels:
            label.setFont(theme.font(size, bold=label is self.heading))
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.setFixedHeight(lines * label.fontMetrics().lineSpacing() + 2)
        theme.tint(self.heading, palette.AMBER)
        self.live = SpectatorScreen(None, settings, speaker)
        self.viewer = Viewer(speaker)
        self.viewer.controls.hide()
        self.viewer.setEnabled(False)  # or it would take keys and clicks for itself
        self._pictures = QStackedLayout()
        for widget in (self.live, self.viewer):
            self._pictures.addWidget(widget)
        parts = self.heading, self._pictures, self.caption, self.footer
        self.setLayout(theme.column(*parts, margins=(8, 8, 8, 8), stretch=[self._pictures]))

    def say(self, heading: str | None, caption: str) -> None:
        self.heading.setText(heading or self.heading.text())
        self.caption.setText(caption)

    def switch_to(self, widget: QWidget) -> None:
        self._pictures.setCurrentWidget(widget)

    def clear(self) -> None:
        self.live.stop()
        self.viewer.load(None)
