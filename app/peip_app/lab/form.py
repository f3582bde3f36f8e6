"""What to run."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit

from peip.registry import load_game
from peip.teams import partners_of
from peip_app import theme
from peip_app.translation import tr
from peip_app.window.game_form import GameForm
from peip_app.window.settings import Settings
from peip_lab.batch.seeds import read_seeds
from peip_lab.experiments.balance import design_balance
from peip_lab.experiments.experiment import FOR_TEAMS, Experiment, design
from peip_lab.experiments.files import read_experiment

_NARROW = QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
_USUAL_ENTRANTS = 3
_KINDS = {
    "suite": tr("The five tests"),
    "compare": tr("Human-Like against Open-Cognition"),
    "oracle_ablation": tr("Oracle ablation"),
    "tournament": tr("One agent against another"),
    "balance": tr("Balance targets"),
    "pooling": tr("The worth of pooling"),
    "cross_play": tr("Cross-play"),
}


class ExperimentForm(GameForm):
    designed = Signal(Experiment)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.kind = QComboBox()
        self._in_teams = False
        self.beside = QComboBox()
        self.beside.setLineEdit(QLineEdit(placeholderText=tr("as usual")))
        self.entrants = QLineEdit()
        self.seeds = QLineEdit(placeholderText=tr("as usual, or 0-59, or sealed:60"))
        self.quick = theme.checkbox(tr("Quick: few seeds, only a guide"), checked=True)
        self.run = theme.button(tr("Run"), lambda: self._submit(self._as_chosen), "primary")
        self.from_file = theme.button(tr("Run a file…"), self._browse)
        for box in (self.game, self.kind, self.agent, self.beside, self.rival):
            box.setSizeAdjustPolicy(_NARROW)
        fields = (
            (tr("Game"), self.game),
            (tr("Test"), self.kind),
            (tr("Agent"), self.agent),
            (tr("Agents"), self.entrants),
            (tr("Partner"), self.beside),
            (tr("Against"), self.rival),
            (tr("Seeds"), self.seeds),
        )
        self._rows = theme.form(fields, self.quick, self.run, self.from_file, self.problem)
        self.setLayout(self._rows)
        self.kind.currentIndexChanged.connect(self._show_rows)
        self.list_agents()

    def show_what_applies(self) -> None:
        game, chosen = load_game(self.game.currentText()), self.kind.currentData()
        self._in_teams = bool(partners_of(game, 0))
        self.beside.clear()
        self.beside.addItems(["", *map(self.agent.itemText, range(self.agent.count()))])
        self.entrants.setText(", ".join(game.ladder[::-1][:_USUAL_ENTRANTS]))
        self.kind.clear()
        for kind, caption in _KINDS.items():
            if self._in_teams or kind not in FOR_TEAMS:
                self.kind.addItem(caption, kind)
        self.kind.setCurrentIndex(max(self.kind.findData(chosen), 0))

    def _show_rows(self) -> None:
        kind = self.kind.currentData()
        has_agent = kind not in ("balance", "cross_play")
        self._rows.setRowVisible(self.agent, has_agent)
        self._rows.setRowVisible(self.entrants, kind == "cross_play")
        self._rows.setRowVisible(self.beside, has_agent and self._in_teams)
        has_rival = kind == "tournament" or (kind != "balance" and self.seats > 1)
        self._rows.setRowVisible(self.rival, has_rival)

    def _as_chosen(self) -> Experiment:
        game, kind, quick = self.game.currentText(), self.kind.currentData(), self.quick.isChecked()
        seeds = read_seeds(text) if (text := self.seeds.text().strip()) else None
        if kind == "balance":
            return design_balance(game, seeds, quick)
        agent, rival = self.agent.currentText().strip(), self.rival.currentText().strip()
        agents, opponent = [agent], rival if self._rows.isRowVisible(self.rival) else None
        if kind == "tournament":
            agents, opponent = [agent, rival], None
        elif kind == "cross_play":
            agents = list(filter(None, map(str.strip, self.entrants.text().split(","))))
        partner = self.beside.currentText().strip() if self._rows.isRowVisible(self.beside) else ""
        return design(
            kind, game, agents, seeds=seeds, opponent=opponent, partner=partner or None, quick=quick
        )

    def _browse(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Run a file…"), "", "*.yaml *.yml")
        if name:
            self._submit(lambda: read_experiment(Path(name)))

    def _submit(self, make: Callable[[], Experiment]) -> None:
        with theme.showing_problems(self.problem):
            self.designed.emit(make())
