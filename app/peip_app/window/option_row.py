"""A row of buttons of which one is on, over a line that describes it."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from peip_app import theme


class OptionRow(QWidget):
    picked = Signal(str)

    def __init__(
        self, heading: str, captions: Mapping[str, str], describe: Callable[[str], str]
    ) -> None:
        super().__init__()
        self._describe = describe
        self._group = QButtonGroup(self)
        self._about = theme.label(role="muted")
        self._about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._about.setMinimumHeight(2 * self._about.fontMetrics().lineSpacing() + 2)
        self.buttons = {key: theme.button(text, role="option") for key, text in captions.items()}
        for option in self.buttons.values():
            option.setCheckable(True)
            self._group.addButton(option)
        self._group.buttonClicked.connect(self._clicked)
        parts = theme.label(heading, "small"), theme.row(*self.buttons.values(), spacing=4)
        self.setLayout(theme.column(*parts, self._about, margins=theme.NO_MARGINS))
        self.select(next(iter(captions)))

    @property
    def key(self) -> str:
        return next(key for key, option in self.buttons.items() if option.isChecked())

    def select(self, key: str) -> None:
        self.buttons[key].setChecked(True)
        self._about.setText(self._describe(key) if self.isEnabled() else "")

    def set_applies(self, applies: bool) -> None:
        self.setEnabled(applies)
        self.select(self.key)

    def _clicked(self) -> None:
        self.select(self.key)
        self.picked.emit(self.key)
