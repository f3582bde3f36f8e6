"""The dialog in which another library's game, or a game file, is named."""

from functools import partial
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QWidget

from peip.errors import BadInput
from peip.game import AnyGame
from peip.outside.names import is_outside
from peip_app import theme
from peip_app.translation import tr
from peip_app.window.modal_card import prepare
from peip_app.window.settings import Settings
from peip_lab.live.opening import ready_game
from peip_lab.outside.naming import game_beside

_HELP = tr(
    "Pick one, browse for a game file, or type gym:ID, pettingzoo:MODULE or openspiel:NAME. "
    "`peip new-game` writes a game file to start from."
)
_NO_EXTRA = tr('Some of these need libraries that are not installed. Run: pip install ".[games]"')
_LIBRARIES = ("ale_py", "crafter", "gymnasium", "minigrid", "pettingzoo", "pyspiel")
_ATARI = ("Breakout", "Pong", "SpaceInvaders", "MsPacman", "Seaquest", "MontezumaRevenge")
_OTHER_GYM = ("CrafterReward-v1", "MiniGrid-DoorKey-8x8-v0", "CartPole-v1", "FrozenLake-v1")
_PETTINGZOO = ("connect_four_v3", "tictactoe_v3")
_OPENSPIEL = ("chess", "go(board_size=9)", "othello", "kuhn_poker", "hearts", "2048")
_SUGGESTIONS = (
    *(f"gym:ALE/{name}-v5" for name in _ATARI),
    *(f"gym:{name}" for name in _OTHER_GYM),
    *(f"pettingzoo:{name}" for name in _PETTINGZOO),
    *(f"openspiel:{name}" for name in _OPENSPIEL),
)


class GameDialog(QDialog):
    """Once it is accepted, `game` is ready to be played, and `name` loads it again."""

    game: AnyGame
    name: str

    def __init__(self, parent: QWidget, settings: Settings, typed: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Another game"))
        self.resize(theme.scaled(560), 480)
        self._settings = settings
        self.field = QLineEdit(
            typed, placeholderText=self._matching("")[0], clearButtonEnabled=True
        )
        self.field.setProperty("role", "answer")
        self.suggestions = theme.listing()
        self.problem = theme.label(role="warning")
        browse = theme.button(tr("Browse…"), self._browse)
        browse.setAutoDefault(False)
        done = theme.button(tr("Use this game"), self.accept, "primary")
        done.setDefault(True)
        missing = theme.label(role="warning")
        row = theme.row(self.field, browse, stretch=[self.field])
        parts = theme.label(_HELP, "muted"), missing, row, self.suggestions, self.problem, done
        self.setLayout(theme.column(*parts))
        theme.show_text(missing, "" if all(map(find_spec, _LIBRARIES)) else _NO_EXTRA)
        self._suggest("")
        self.field.textEdited.connect(self._suggest)
        self.suggestions.currentTextChanged.connect(self._take_suggestion)
        self.suggestions.itemDoubleClicked.connect(self.accept)

    def accept(self) -> None:
        name = self.field.text().strip()
        if not is_outside(name):  # it may be a word, such as "chess"
            name = next(iter(self._matching(name)), name)
        self.problem.clear()
        self.name = game_beside(name, Path())
        prepare(self, name, partial(ready_game, self.name), self._take, self._refuse)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows go through the list while the field keeps the focus."""
        if step := {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}.get(Qt.Key(event.key())):
            rows = self.suggestions
            rows.setCurrentRow(max(0, min(rows.currentRow() + step, rows.count() - 1)))
        else:
            super().keyPressEvent(event)

    def _take(self, game: AnyGame) -> None:
        self.game = game
        self._settings.remember_game(self.name)
        super().accept()

    def _refuse(self, error: BadInput) -> None:
        self.problem.setText(str(error))

    def _matching(self, typed: str) -> list[str]:
        names = dict.fromkeys([*self._settings.games, *_SUGGESTIONS])
        return [name for name in names if typed.strip().casefold() in name.casefold()]

    def _suggest(self, typed: str) -> None:
        self.suggestions.clear()
        self.suggestions.addItems(self._matching(typed))

    def _take_suggestion(self, name: str) -> None:
        if name:
            self.field.setText(name)

    def _browse(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, self.windowTitle(), "", "*.yaml *.yml")
        if name:
            self.field.setText(name)
