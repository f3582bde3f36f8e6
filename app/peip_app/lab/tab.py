"""The Lab tab. A run is a process of its own; the tab only reads what that writes to the store."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QProgressBar

from peip.errors import BadInput
from peip_app import theme
from peip_app.background_process import BackgroundProcess
from peip_app.lab.bill import estimate_in_words, has_a_model
from peip_app.lab.form import ExperimentForm
from peip_app.lab.report_view import ReportView
from peip_app.translation import tr
from peip_app.window.cards import CardButton
from peip_app.window.modal_card import ModalCard, prepare
from peip_app.window.tab import Tab
from peip_lab.experiments.experiment import Experiment
from peip_lab.experiments.experiment_run import ExperimentRun, report_folder
from peip_lab.experiments.runs import Run, Runs
from peip_lab.reports.folder import PAGE
from peip_lab.scores.leaderboard import leaderboard

_POLL_MS = 1000
_FORM_WIDTH = 330
_BOARDS = (tr("Leaderboards"), tr("Leaderboards, under all conditions"))


class LabTab(Tab):
    def build(self) -> None:
        self._runs = Runs(self.store)
        self._listed: list[Run] = []
        self._running: int | None = None
        self.form = ExperimentForm(self.settings)
        self.form.designed.connect(self._begin)
        self.progress = QProgressBar(format="%v / %m")
        self.cancel = theme.button(tr("Cancel"), self._cancel)
        self.history = theme.listing()
        self.history.currentRowChanged.connect(self._show_chosen)
        self.resume = theme.button(tr("Go on with it"), self._resume)
        self._open_page = theme.button(tr("Open in a browser"), self._browse)
        self.report = ReportView()
        self.report.match_chosen.connect(self.match_chosen)
        self._worker = BackgroundProcess(self, "peip_lab.experiments.run_worker")
        self._worker.done.connect(self._finished)
        self._poll = theme.timer(self, _POLL_MS, self._follow)
        progress = theme.row(self.progress, self.cancel)
        buttons = theme.row(self.resume, self._open_page)
        side = theme.holding(theme.column(self.form, progress, self.history, buttons))
        side.setFixedWidth(theme.scaled(_FORM_WIDTH))
        self.setLayout(theme.row(side, self.report))
        self.setFocusProxy(self.form.run)

    def enter(self) -> None:
        self._refresh()
        self.setFocus()
        self._poll.start()  # a command may be playing a run too

    def leave(self) -> None:
        self._poll.stop()

    def stop(self) -> None:
        self.leave()
        self._cancel()

    def _cancel(self) -> None:
        """What has been played is kept, and the workers follow their parent."""
        if self._running:
            self._worker.kill()
            self._finished([], failed=False)

    @property
    def _chosen(self) -> Run | None:
        index = self.history.currentRow() - len(_BOARDS)
        return self._listed[index] if 0 <= index < len(self._listed) else None

    def _begin(self, experiment: Experiment) -> None:
        with theme.showing_problems(self.form.problem):
            self._ask(experiment, lambda: ExperimentRun.begin(self.store, experiment))

    def _resume(self) -> None:
        if run := self._chosen:
            with theme.showing_problems(self.form.problem):
                experiment = self._runs.experiment(run.number)
                self._ask(experiment, lambda: ExperimentRun.resume(self.store, run.number))

    def _ask(self, experiment: Experiment, make: Callable[[], ExperimentRun]) -> None:
        """A run that would call a model starts only once its bill has been seen."""
        start = partial(self._start, make)

        def show(bill: str) -> None:
            buttons: list[CardButton] = [(tr("Start the run"), start), (tr("Cancel"), lambda: None)]
            if bill:
                ModalCard(self, tr("The estimated bill"), bill, buttons)
            else:
                start()

        def refuse(error: BadInput) -> None:
            self.form.problem.setText(str(error))

        if has_a_model(experiment):
            estimate = partial(estimate_in_words, self.store, experiment)
            prepare(self, tr("The estimated bill"), estimate, show, refuse)
        else:
            start()

    def _start(self, make: Callable[[], ExperimentRun]) -> None:
        with theme.showing_problems(self.form.problem):
            self._running = number = make().number
            self.history.setFocus()  # or it would pass to Cancel, which a second Enter would press
            self._worker.start(str(number))
            self._refresh(number)

    def _finished(self, printed: list[str], failed: bool) -> None:
        self._running = None
        if failed and printed:
            self.form.problem.setText(printed[-1])
        self._refresh()

    def _follow(self) -> None:
        """A leaderboard is dear to work out, so only a run is redrawn as matches come in."""
        self._list_runs()
        if self._chosen:
            self._show_chosen()

    def _refresh(self, select: int | None = None) -> None:
        self._list_runs(select)
        self._show_chosen()

    def _list_runs(self, select: int | None = None) -> None:
        select = select or (self._chosen.number if self._chosen else None)
        row = max(self.history.currentRow(), 0)
        try:
            self._listed = self._runs.listed()
        except BadInput as error:
            self.form.problem.setText(str(error))
        numbers = [run.number for run in self._listed]
        captions = [*_BOARDS, *map(_caption, self._listed)]
        if select in numbers:
            row = numbers.index(select) + len(_BOARDS)
        with QSignalBlocker(self.history):
            self.history.addItems(captions[self.history.count() :])
            for index, caption in enumerate(captions):
                self.history.item(index).setText(caption)
            self.history.setCurrentRow(row)
        running = next((run for run in self._listed if run.number == self._running), None)
        self.progress.setRange(0, running.total if running else 0)
        self.progress.setValue(running.done if running else 0)
        for widget in (self.progress, self.cancel):
            widget.setVisible(running is not None)
        for widget in (self.form.run, self.form.from_file):
            widget.setEnabled(running is None)

    def _show_chosen(self) -> None:
        run = self._chosen
        # One that stopped at a cap, or had void matches, has a page and is still unfinished.
        written = bool(run and run.number != self._running and self._page_of(run).exists())
        self.resume.setEnabled(bool(run and not (written and run.finished) and not self._running))
        self.resume.setText(tr("Write it again") if run and run.finished else tr("Go on with it"))
        self._open_page.setEnabled(written)
        every = self.history.currentRow() > 0
        try:
            report = self._runs.report(run.number) if run else leaderboard(self.store, every=every)
        except BadInput as error:
            self.report.say(str(error))
            return
        if report and report.sections:
            self.report.show_report(report)
        else:
            self.report.say(run.title if run else _BOARDS[0], tr("There are no results yet."))

    def _browse(self) -> None:
        if run := self._chosen:
            QDesktopServices.openUrl(QUrl.fromLocalFile(self._page_of(run)))

    def _page_of(self, run: Run) -> Path:
        return report_folder(self.store, run.number) / PAGE


def _caption(run: Run) -> str:
    state = "" if run.finished else f" · {run.done} / {run.total}"
    begun = datetime.fromisoformat(run.started_at).astimezone()
    return f"{run.number}. {run.title}\n{begun:%Y-%m-%d %H:%M}{state}"
