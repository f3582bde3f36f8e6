"""A drop-down list of games: the registered ones, the recent ones, and any other."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox

from peip.errors import BadInput
from peip.outside.names import is_outside, names_code
from peip.registry import game_names
from peip_app import theme
from peip_app.translation import tr
from peip_app.window.game_dialog import GameDialog
from peip_app.window.modal_card import prepare
from peip_app.window.settings import Settings
from peip_lab.live.opening import ready_game


class GameBox(QComboBox):
    """Its current text is a GAME. Once that is `chosen`, to load it takes no time."""

    chosen = Signal()
    refused = Signal(str)  # why; it has gone back to the game before

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._list(game_names()[0])
        self.currentIndexChanged.connect(self._follow)

    def showPopup(self) -> None:
        self._list(self._game)  # another tab may have added to the recent ones
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, 640))
        super().showPopup()

    def _list(self, game: str) -> None:
        self._game = game
        # An arrow key or the wheel passes through the list, and must not run anyone's code.
        recent = filter(_runs_only_a_library, self._settings.games)
        with QSignalBlocker(self):
            self.clear()
            self.addItems(list(dict.fromkeys([*game_names(), *recent, game])))
            self.addItem(tr("Another game…"))
            self.setCurrentText(game)

    def _follow(self) -> None:
        name, another = self.currentText(), self.currentIndex() == self.count() - 1
        if not (another or is_outside(name)):
            self._take(name)
            return
        with QSignalBlocker(self):
            self.setCurrentText(self._game)
        if another:
            dialog = GameDialog(self, self._settings)
            theme.open_dialog(dialog, lambda ok: self._take(dialog.name) if ok else None)
        else:
            prepare(self, name, partial(ready_game, name), lambda _: self._take(name), self._refuse)

    def _take(self, name: str) -> None:
        self._list(name)
        self.chosen.emit()

    def _refuse(self, error: BadInput) -> None:
        self.refused.emit(str(error))


def _runs_only_a_library(name: str) -> bool:
    try:
        return not names_code(name)
    except BadInput:
        return False
