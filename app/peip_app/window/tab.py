"""What the window's tabs have in common."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from peip_app.sound.speaker import Speaker
from peip_app.window.docks import Docks
from peip_app.window.settings import Settings
from peip_lab.storage.store import Store


class Tab(QWidget):
    """It is made when it is first opened, so that launching pays for none but Play."""

    match_chosen = Signal(str)  # the id of a stored match, to be watched
    docks: tuple[str, ...] = ()  # those that belong beside it

    def __init__(self, store: Store, settings: Settings, speaker: Speaker, docks: Docks) -> None:
        super().__init__()
        self.store = store
        self.settings = settings
        self.speaker = speaker
        self.panels = docks
        self.build()

    def build(self) -> None:
        """Make its widgets."""

    def enter(self) -> None:
        """It has come into view."""

    def leave(self) -> None:
        """Another tab has. Whatever needs watching must stop."""

    def stop(self) -> None:
        """The window is closing. Nothing may be left running."""
        self.leave()
