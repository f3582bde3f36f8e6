"""The form that says which game is to be watched, and who plays it."""

from PySide6.QtWidgets import QComboBox

from peip.chance import Seed
from peip.errors import BadInput
from peip.lineup import Entry
from peip.profiles.loading import load_profile
from peip.registry import load_game
from peip.teams import partners_of
from peip_app import theme
from peip_app.descriptions import MODES
from peip_app.translation import tr
from peip_app.window.game_form import GameForm
from peip_app.window.settings import Settings
from peip_lab.live.plan import GUEST, Plan, in_teams, person_entry
from peip_lab.live.purposes import PLAY, WATCH
from peip_lab.storage.comparable import REFERENCE_PROFILE

_INVITE = tr("Guest (invite a person)")


class LineupForm(GameForm):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.mode = QComboBox()
        self.partner, self.rivals_partner = QComboBox(editable=True), QComboBox(editable=True)
        for mode, caption in MODES.items():
            self.mode.addItem(caption, [mode])
        self.mode.addItem(tr("Both, side by side"), list(MODES))
        fields = (
            (tr("Game"), self.game),
            (tr("Agent"), self.agent),
            (tr("Its mode"), self.mode),
            (tr("Partner"), self.partner),
            (tr("Against"), self.rival),
            (tr("Their partner"), self.rivals_partner),
        )
        self._rows = theme.form(fields, self.problem)
        self.setLayout(self._rows)
        self.agent.currentTextChanged.connect(lambda: self.mode.setDisabled(_is_guest(self.agent)))
        self.list_agents()

    def plans(self) -> list[Plan]:
        """One for each mode that is chosen, on one seed."""
        game, seed = load_game(self.game.currentText()), Seed.of(None)
        others = [_entry(box) for box in (self.partner, self.rival, self.rivals_partner)]
        lineups = [
            in_teams(game, 0, _entry(self.agent, mode), *others) for mode in self.mode.currentData()
        ]
        if not lineups[0].kept_seats:
            return [Plan.of(lineup, WATCH, seed) for lineup in lineups]
        if len(lineups) > 1 and not _is_guest(self.agent):
            raise BadInput(tr("A guest plays one match at a time. Choose one mode."))
        return [Plan.of(lineups[0], PLAY, seed)]

    def show_what_applies(self) -> None:
        self._rows.setRowVisible(self.rival, self.seats > 1)
        for box in (self.agent, self.rival):
            box.addItem(_INVITE)
        teamed = bool(partners_of(load_game(self.game.currentText()), 0))
        for box in (self.partner, self.rivals_partner):
            box.clear()
            box.addItems([self.rival.itemText(index) for index in range(self.rival.count())])
            box.setCurrentText(self.rival.currentText())
            self._rows.setRowVisible(box, teamed)


def _is_guest(box: QComboBox) -> bool:
    return box.currentText().strip() in (_INVITE, GUEST.name)


def _entry(box: QComboBox, profile: str = REFERENCE_PROFILE) -> Entry:
    if _is_guest(box):
        return person_entry(GUEST)
    return Entry(box.currentText().strip(), load_profile(profile))
