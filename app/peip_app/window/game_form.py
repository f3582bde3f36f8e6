"""What the forms of the Watch and Lab tabs share."""

from PySide6.QtWidgets import QComboBox, QWidget

from peip.registry import agent_names, load_game
from peip_app import theme
from peip_app.window.agent_dialog import MODEL_HELP
from peip_app.window.game_box import GameBox
from peip_app.window.settings import Settings
from peip_lab.storage.comparable import usual_opponent


class GameForm(QWidget):
    """A choice of game, and of an agent and its rival from among those that play it."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.seats = 0
        self.game = GameBox(settings)
        self.agent, self.rival = QComboBox(editable=True), QComboBox(editable=True)
        for box in (self.agent, self.rival):
            box.setToolTip(theme.tooltip(MODEL_HELP))
        self.problem = theme.label(role="warning")
        self.game.chosen.connect(self.list_agents)
        self.game.refused.connect(self.problem.setText)

    def list_agents(self) -> None:
        with theme.showing_problems(self.problem):
            game = load_game(self.game.currentText())
            names = [*reversed(game.ladder), usual_opponent(game), *self._settings.agents]
            for box in (self.agent, self.rival):
                box.clear()
                box.addItems(list(dict.fromkeys(names + agent_names(game.name))))
            self.rival.setCurrentText(usual_opponent(game))
            self.seats = game.seats
            self.show_what_applies()

    def show_what_applies(self) -> None:
        """Hide the rows that the choices make needless."""
