"""The form that says which game is to be watched, and who plays it."""

from PySide6.QtWidgets import QComboBox

from peip.chance import Seed
from peip.lineup import Entry, Lineup
from peip.profiles.loading import load_profile
from peip.registry import load_game
from peip_app import theme
from peip_app.descriptions import MODES
from peip_app.translation import tr
from peip_app.window.game_form import GameForm
from peip_app.window.settings import Settings
from peip_lab.live.plan import Plan
from peip_lab.live.purposes import WATCH
from peip_lab.storage.comparable import REFERENCE_PROFILE


class LineupForm(GameForm):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.mode = QComboBox()
        for mode, caption in MODES.items():
            self.mode.addItem(caption, [mode])
        self.mode.addItem(tr("Both, side by side"), list(MODES))
        fields = (
            (tr("Game"), self.game),
            (tr("Agent"), self.agent),
            (tr("Its mode"), self.mode),
            (tr("Against"), self.rival),
        )
        self._rows = theme.form(fields, self.problem)
        self.setLayout(self._rows)
        self.list_agents()

    def plans(self) -> list[Plan]:
        """One for each mode that is chosen, on one seed."""
        game, seed = load_game(self.game.currentText()), Seed.of(None)
        others = Entry(self.rival.currentText().strip(), load_profile(REFERENCE_PROFILE))
        agent = self.agent.currentText().strip()
        return [
            Plan.of(Lineup.around(game, 0, Entry(agent, load_profile(mode)), others), WATCH, seed)
            for mode in self.mode.currentData()
        ]

    def show_what_applies(self) -> None:
        self._rows.setRowVisible(self.rival, self.seats > 1)
