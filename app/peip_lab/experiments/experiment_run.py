"""One run of an experiment, from its plan to its stored report."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from peip.encoding import encode
from peip_lab.batch import fingerprint
from peip_lab.batch.bill import Bill
from peip_lab.batch.outcome_cache import OutcomeCache
from peip_lab.batch.runner import Progress, bills_for, run_batch, unplayed
from peip_lab.batch.workers import Workers
from peip_lab.experiments.ablation import module_ablation
from peip_lab.experiments.balance import balance
from peip_lab.experiments.compare import compare
from peip_lab.experiments.cross_play import cross_play
from peip_lab.experiments.experiment import Experiment, Kind
from peip_lab.experiments.files import sources_of
from peip_lab.experiments.keeping_up import with_keeping_up
from peip_lab.experiments.lab import Lab
from peip_lab.experiments.model_report import with_models, with_unfinished
from peip_lab.experiments.oracle_ablation import oracle_ablation
from peip_lab.experiments.pooling import pooling
from peip_lab.experiments.provenance import match_rows, with_provenance
from peip_lab.experiments.runs import Runs
from peip_lab.experiments.suite import suite
from peip_lab.experiments.tournament import tournament
from peip_lab.reports.document import Report
from peip_lab.reports.folder import write_report
from peip_lab.reports.spreadsheet import csv_bytes
from peip_lab.storage.store import Store

_KINDS: dict[Kind, Callable[[Lab], Report]] = {
    "suite": suite,
    "compare": compare,
    "oracle_ablation": oracle_ablation,
    "module_ablation": module_ablation,
    "tournament": tournament,
    "balance": balance,
    "pooling": pooling,
    "cross_play": cross_play,
}
_NOTE_SECONDS, _DRAFT_SECONDS = 0.5, 2
_MOST_TIME_ON_DRAFTS = 0.02


class FinishedRun(Struct, frozen=True):
    number: int
    page: Path  # its report, in HTML
    report: Report

    @property
    def data(self) -> dict[str, Any]:
        """What `--json` prints, as plain values."""
        return dict(json.decode(encode(self.report.data)), run=self.number, report=str(self.page))


class ExperimentRun:
    """Make one for a new experiment with `begin`, or for a stored run with `resume`."""

    def __init__(self, store: Store, number: int) -> None:
        self.number = number
        self._store = store
        self._runs = Runs(store)
        self.experiment = self._runs.experiment(number)
        self._next_note = self._next_draft = 0.0

    @classmethod
    def begin(cls, store: Store, experiment: Experiment, fresh: bool = False) -> "ExperimentRun":
        """With `fresh`, matches that other runs have played are played again."""
        fingerprint.forget()
        number, new = Runs(store).begin(experiment)
        run = cls(store, number)
        for order in run._plan().orders if fresh and new else ():
            OutcomeCache(store).forget(fingerprint.key_of(order.work), order.deals)
        return run

    @classmethod
    def resume(cls, store: Store, number: int) -> "ExperimentRun":
        """A finished run keeps its report, so if the code has changed since, this is a new run."""
        fingerprint.forget()
        run = cls(store, number)
        finished = any(run.number == number and run.finished for run in Runs(store).listed())
        if finished and any(unplayed(run._plan().orders, OutcomeCache(store)).values()):
            return cls.begin(store, run.experiment)
        return run

    def finish(
        self,
        out: Path | None = None,
        jobs: int | None = None,
        cluster: str | None = None,
        show: Callable[[Progress], None] = lambda _: None,
    ) -> FinishedRun:
        with Workers(jobs, cluster) as workers:
            report = self.play(workers, show)
        page = self.write(report, out or report_folder(self._store, self.number))
        return FinishedRun(self.number, page, report)

    def play(self, workers: Workers, show: Callable[[Progress], None] = lambda _: None) -> Report:
        def advance(progress: Progress) -> None:
            show(progress)
            if (now := time.perf_counter()) >= self._next_note and progress.done < progress.total:
                self._next_note = now + _NOTE_SECONDS
                draft = self._draft(progress) if now >= self._next_draft else None
                self._runs.note(self.number, progress.done, progress.total, draft, False)

        progress = run_batch(self._plan().orders, OutcomeCache(self._store), workers, advance)
        report, self._lab = self._report()
        report, finished = with_unfinished(report, progress), progress.done == progress.total
        self._runs.note(self.number, progress.done, progress.total, report, finished)
        return report

    def write(self, report: Report, folder: Path) -> Path:
        return write_report(report, folder, sources_of(self.experiment), self._matches())

    def _draft(self, progress: Progress) -> Report:
        """Drafts are spaced by their cost in processor time, which a busy machine leaves alone."""
        began = time.process_time()
        report = self._report()[0]
        cost = time.process_time() - began
        self._next_draft = time.perf_counter() + max(_DRAFT_SECONDS, cost / _MOST_TIME_ON_DRAFTS)
        draft = f"A draft, from {progress.done:,} of {progress.total:,} matches."
        bills = [bill.in_words() for bill in progress.bills]
        return replace(report, banner=" ".join([draft, *bills, report.banner]).strip())

    def _matches(self) -> Iterator[tuple[str, bytes]]:
        yield "matches.csv", csv_bytes(match_rows(self._lab))

    def _plan(self) -> Lab:
        return _plan(self.experiment, self._store)

    def _report(self) -> tuple[Report, Lab]:
        lab = Lab(self.experiment, self._store)
        report = with_provenance(_KINDS[self.experiment.kind](lab), lab)
        return with_keeping_up(with_models(report, lab), lab), lab


def estimate_bills(store: Store, experiment: Experiment, fresh: bool = False) -> list[Bill]:
    """For what is still unplayed. It makes no call, and begins no run."""
    fingerprint.forget()
    return bills_for(_plan(experiment, store).orders, OutcomeCache(store), fresh)


def _plan(experiment: Experiment, store: Store) -> Lab:
    _KINDS[experiment.kind](lab := Lab(experiment, store, planning=True))
    return lab


def report_folder(store: Store, number: int) -> Path:
    """Where a run's files go unless another place is named."""
    return store.home / "reports" / str(number)
