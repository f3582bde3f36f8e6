"""What to run."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit

from peip_app import theme
from peip_app.translation import tr
from peip_app.window.game_form import GameForm
from peip_app.window.settings import Settings
from peip_lab.batch.seeds import read_seeds
from peip_lab.experiments.balance import design_balance
from peip_lab.experiments.experiment import Experiment, design
from peip_lab.experiments.files import read_experiment

_NARROW = QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
_KINDS = {
    "suite": tr("The five tests"),
    "compare": tr("Human-Like against Open-Cognition"),
    "oracle_ablation": tr("Oracle ablation"),
    "tournament": tr("One agent against another"),
    "balance": tr("Balance targets"),
}


class ExperimentForm(GameForm):
    designed = Signal(Experiment)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.kind = QComboBox()
        self.seeds = QLineEdit(placeholderText=tr("as usual, or 0-59, or sealed:60"))
        self.quick = theme.checkbox(tr("Quick: few seeds, only a guide"), checked=True)
        self.run = theme.button(tr("Run"), lambda: self._submit(self._as_chosen), "primary")
        self.from_file = theme.button(tr("Run a file…"), self._browse)
        for kind, caption in _KINDS.items():
            self.kind.addItem(caption, kind)
        for box in (self.game, self.kind, self.agent, self.rival):
            box.setSizeAdjustPolicy(_NARROW)
        fields = (
            (tr("Game"), self.game),
            (tr("Test"), self.kind),
            (tr("Agent"), self.agent),
            (tr("Against"), self.rival),
            (tr("Seeds"), self.seeds),
        )
        self._rows = theme.form(fields, self.quick, self.run, self.from_file, self.problem)
        self.setLayout(self._rows)
        self.kind.currentIndexChanged.connect(self.show_what_applies)
        self.list_agents()

    def show_what_applies(self) -> None:
        kind = self.kind.currentData()
        self._rows.setRowVisible(self.agent, kind != "balance")
        has_rival = kind == "tournament" or (kind != "balance" and self.seats > 1)
        self._rows.setRowVisible(self.rival, has_rival)

    def _as_chosen(self) -> Experiment:
        game, kind, quick = self.game.currentText(), self.kind.currentData(), self.quick.isChecked()
        seeds = read_seeds(text) if (text := self.seeds.text().strip()) else None
        if kind == "balance":
            return design_balance(game, seeds, quick)
        agent, rival = self.agent.currentText().strip(), self.rival.currentText().strip()
        if kind == "tournament":
            return design(kind, game, [agent, rival], seeds=seeds, quick=quick)
        opponent = rival if self._rows.isRowVisible(self.rival) else None
        return design(kind, game, [agent], seeds=seeds, opponent=opponent, quick=quick)

    def _browse(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Run a file…"), "", "*.yaml *.yml")
        if name:
            self._submit(lambda: read_experiment(Path(name)))

    def _submit(self, make: Callable[[], Experiment]) -> None:
        with theme.showing_problems(self.problem):
            self.designed.emit(make())
