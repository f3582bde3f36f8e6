"""The dialog in which controls are rebound."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from peip_app import theme
from peip_app.views.contract import Control
from peip_app.window.inputs import MUTE_KEY, PAUSE_KEYS, button_name, key_name
from peip_app.window.settings import Settings

_HELP = (
    "Click a control, then press its new key or mouse button. Keys go by their place on a US "
    f"keyboard. {' or '.join(PAUSE_KEYS)} pauses, and {MUTE_KEY} mutes."
)


class ControlsDialog(QDialog):
    def __init__(
        self, parent: QWidget, settings: Settings, game: str, controls: Sequence[Control]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Controls")
        self.setFixedWidth(380)
        self._settings = settings
        self._game = game
        self._controls = controls
        self._awaited: Control | None = None
        self.buttons = {c.name: theme.button("", partial(self._await, c)) for c in controls}
        self.notice = theme.label(role="warning")

        form = QFormLayout(self)
        form.addRow(theme.label(_HELP, "muted"))
        for control in controls:
            form.addRow(control.label, self.buttons[control.name])
        form.addRow(self.notice)
        form.addRow(theme.button("Restore the defaults", self._restore))
        form.addRow(theme.button("Done", self.accept, "primary"))
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._awaited is None:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._bind(key_name(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._awaited:
            self._bind(button_name(event))

    def _await(self, control: Control) -> None:
        self._awaited = control
        self.buttons[control.name].setText("Press a key or button…")
        self.grabKeyboard()
        self.grabMouse()

    def _bind(self, name: str | None) -> None:
        self.releaseKeyboard()
        self.releaseMouse()
        self.notice.clear()
        if name in (*PAUSE_KEYS, MUTE_KEY):
            self.notice.setText(
                f"{name} is kept for {'muting' if name == MUTE_KEY else 'pausing'}."
            )
        elif self._awaited and name:
            for other in self._controls:
                if other != self._awaited and name in self._settings.inputs(self._game, other):
                    self.notice.setText(f"{name} was taken from {other.label}.")
            self._settings.rebind(self._game, self._controls, self._awaited.name, name)
        self._awaited = None
        self._refresh()

    def _restore(self) -> None:
        self._settings.rebound.pop(self._game, None)
        self._refresh()

    def _refresh(self) -> None:
        for control in self._controls:
            inputs = self._settings.inputs(self._game, control)
            self.buttons[control.name].setText(" or ".join(inputs))
