"""The dialog for settings: how the window looks, and the controls of one game."""

from functools import partial

from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QWidget

from peip.game import AnyGame
from peip.view import Control
from peip.view_loading import load_view
from peip_app import theme
from peip_app.language import LANGUAGES
from peip_app.translation import tr
from peip_app.window.inputs import AUDIENCE_KEY, MUTE_KEY, PAUSE_KEYS, button_name, key_name
from peip_app.window.settings import Settings

_HELP_BY_PLACE = tr(
    "Click a control, then press its new key or mouse button. Keys go by their place on a US "
    "keyboard. Esc or P pauses, and M mutes."
)
_HELP_BY_LETTER = tr(
    "Click a control, then press its new key or mouse button. Esc or P pauses, and M mutes."
)
_TEXT_SIZES = (100, 115, 130, 150)
_AUDIENCE_TEXT_SIZES = (80, 90, 100, 110, 120)
_TALLEST_CONTROLS = 300  # pixels; more are scrolled, so that the dialog fits a small screen


class SettingsDialog(QDialog):
    def __init__(self, parent: QWidget, settings: Settings, game: AnyGame) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Settings"))
        self._settings = settings
        view = load_view(game)
        self._game, self._view, self._controls = game.name, view, view.controls
        self._awaited: Control | None = None
        self.buttons = {c.name: theme.button("", partial(self._await, c)) for c in self._controls}
        self.help, self.notice = theme.label(role="muted"), theme.label(role="warning")
        self._refresh()
        title = theme.label(tr("Controls for {game}", game=view.title), "section")
        restore = theme.button(tr("Restore the default controls"), self._restore)
        done = theme.button(tr("Done"), self.accept, "primary")
        controls = title, self.help, self._control_list()
        self.setLayout(theme.column(self._looks(), *controls, self.notice, restore, done))
        done.setDefault(True)  # or Enter would begin to rebind the first control
        self.setMinimumWidth(theme.scaled(560))

    @property
    def _by_letter(self) -> bool:
        return self._settings.keys_by_letter(self._game, self._view)

    def _control_list(self) -> QWidget:
        fields = [(control.label, self.buttons[control.name]) for control in self._controls]
        half = (len(fields) + 1) // 2
        columns = theme.holding(theme.row(theme.form(fields[:half]), theme.form(fields[half:])))
        area = theme.scrolling(columns)
        area.setFixedHeight(min(columns.sizeHint().height(), _TALLEST_CONTROLS))
        return area

    def _looks(self) -> QFormLayout:
        self.language, self.text_size = QComboBox(), QComboBox()
        for code, name in [(None, tr("As the system")), *LANGUAGES.items()]:
            self.language.addItem(name, code)
        for percent in sorted({*_TEXT_SIZES, self._settings.text_size}):
            self.text_size.addItem(f"{percent}%", percent)
        self.audience_text_size = QComboBox()
        for percent in sorted({*_AUDIENCE_TEXT_SIZES, self._settings.audience_text_size}):
            self.audience_text_size.addItem(f"{percent}%", percent)
        for box, key in (
            (self.language, "language"),
            (self.text_size, "text_size"),
            (self.audience_text_size, "audience_text_size"),
        ):
            box.setCurrentIndex(max(0, box.findData(getattr(self._settings, key))))
            box.currentIndexChanged.connect(partial(self._choose, box, key))
        caption = tr("Reduce motion: no flashes, shaking or drifting")
        self.calm = theme.checkbox(caption, self._settings.reduced_motion)
        self.calm.toggled.connect(partial(setattr, self._settings, "reduced_motion"))
        fields = (
            (tr("Language"), self.language),
            (tr("Text size"), self.text_size),
            (tr("Text size for the audience"), self.audience_text_size),
        )
        return theme.form(fields, self.calm)

    def _choose(self, box: QComboBox, key: str, _: int) -> None:
        setattr(self._settings, key, box.currentData())
        if box is not self.audience_text_size:
            self.notice.setText(tr("This takes effect the next time that the window opens."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._awaited is None:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._bind(key_name(event, self._by_letter))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._awaited:
            self._bind(button_name(event))

    def _await(self, control: Control) -> None:
        self._awaited = control
        self.buttons[control.name].setText(tr("Press a key or button…"))
        self.grabKeyboard()
        self.grabMouse()

    def _bind(self, name: str | None) -> None:
        self.releaseKeyboard()
        self.releaseMouse()
        self.notice.clear()
        if name in (*PAUSE_KEYS, MUTE_KEY):
            self.notice.setText(tr("{key} is kept for pausing or muting.", key=name))
        elif name == AUDIENCE_KEY:
            self.notice.setText(tr("{key} is kept for the audience window.", key=name))
        elif self._awaited and name:
            for other in self._controls:
                if other != self._awaited and name in self._settings.inputs(self._game, other):
                    taken = tr("{key} was taken from {control}.", key=tr(name), control=other.label)
                    self.notice.setText(taken)
            self._settings.rebind(self._game, self._view, self._awaited.name, name)
        self._awaited = None
        self._refresh()

    def _restore(self) -> None:
        self._settings.restore_controls(self._game)
        self.notice.clear()
        self._refresh()

    def _refresh(self) -> None:
        self.help.setText(_HELP_BY_LETTER if self._by_letter else _HELP_BY_PLACE)
        for control in self._controls:
            inputs = self._settings.inputs(self._game, control)
            self.buttons[control.name].setText(" / ".join(map(tr, inputs)))
