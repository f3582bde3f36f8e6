"""The dialog in which any agent is named: registered, in a file, or run by a command."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QDialog, QFileDialog, QWidget

from peip import Limits, command_lines
from peip.errors import BadInput
from peip.players.agent_file import is_agent_file
from peip.players.hiring import classes_in, hire
from peip_app import theme
from peip_app.translation import tr

_HELP = tr(
    "Pick one from the list, browse for a file, or type file.py:Class, module:Class, or cmd: and a "
    "command line. `peip new-agent` writes one to start from."
)
MODEL_HELP = tr("For a language or vision model, type llm:MODEL or the path of a model file.")
_FILES = "*.py *.js *.mjs *.cjs *.yaml *.yml"


class AgentDialog(QDialog):
    def __init__(self, parent: QWidget, game: str, suggestions: Sequence[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Another agent"))
        self.setFixedWidth(560)
        self._game = game
        self.field = QComboBox(editable=True)
        self.field.addItems(suggestions)
        self.problem = theme.label(role="warning")
        browse = theme.button(tr("Browse…"), self._browse)
        browse.setAutoDefault(False)
        done = theme.button(tr("Use this agent"), self.accept, "primary")
        done.setDefault(True)

        row = theme.row(self.field, browse, stretch=[self.field])
        about = theme.label(f"{_HELP}\n{MODEL_HELP}", "muted")
        self.setLayout(theme.column(about, row, self.problem, done))

    @property
    def agent(self) -> str:
        return self.field.currentText().strip()

    def accept(self) -> None:
        try:
            hire(self._game, self.agent, Limits(), live=True)  # this starts nothing
        except BadInput as error:
            self.problem.setText(str(error))
            self.adjustSize()
        else:
            super().accept()

    def choose_file(self, path: Path) -> None:
        if is_agent_file(str(path)):
            self.field.setEditText(str(path))
            return
        if path.suffix != ".py":
            self.field.setEditText("cmd:" + command_lines.join(["node", str(path)]))
            return
        with theme.showing_problems(self.problem):
            self.field.setEditText(f"{path}:{''.join(classes_in(path)[-1:])}")

    def _browse(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, self.windowTitle(), "", _FILES)
        if name:
            self.choose_file(Path(name))
