"""The line on which the Study tab says how its last action went."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton

from peip.errors import BadInput
from peip_app import theme
from peip_assets import palette


class Messages:
    def __init__(self) -> None:
        self.label = theme.label()

    def say(self, text: str, failed: bool = False) -> None:
        theme.tint(self.label, palette.WARN if failed else palette.TEXT)
        self.label.setText(text)

    def attempt(self, action: Callable[[], object]) -> None:
        self.label.clear()
        try:
            action()
        except BadInput as error:
            self.say(str(error), failed=True)

    def button(self, caption: str, action: Callable[[], object], role: str = "") -> QPushButton:
        return theme.button(caption, partial(self.attempt, action), role)
