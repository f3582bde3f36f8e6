"""The calls for scripts and notebooks, which the commands use too."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path

from peip.plain import single, whole_number
from peip_lab.batch.runner import Progress
from peip_lab.experiments.experiment import Experiment
from peip_lab.experiments.experiment_run import ExperimentRun, FinishedRun
from peip_lab.experiments.files import read_experiment
from peip_lab.reports.folder import check_folder
from peip_lab.reports.spreadsheet import result_rows
from peip_lab.storage.store import Store


def results(last: int | None = None) -> list[dict[str, object]]:
    """The stored results, the oldest first: a flat dict for each seat of each match.

    A seat whose `status` or `partner_status` is "forfeit" has lost, whatever its `score`.
    """
    last = None if last is None else whole_number(last, "last")
    return list(result_rows(Store().results(last)))


def run_experiment(
    experiment: str | PathLike[str] | Experiment | int,
    out: str | PathLike[str] | None = None,
    *,
    jobs: int | None = None,
    cluster: str | None = None,
    fresh: bool = False,
    progress: Callable[[Progress], None] = lambda progress: None,
) -> FinishedRun:
    """Run an experiment file, or finish the stored run of that number, and write its report."""
    experiment, out, cluster, fresh = map(single, (experiment, out, cluster, fresh))
    jobs = None if jobs is None else whole_number(jobs, "jobs", least=0)
    if isinstance(experiment, str):
        experiment = read_experiment(Path(experiment))
    if out:
        check_folder(Path(out))
    if isinstance(experiment, Experiment):
        run = ExperimentRun.begin(Store(), experiment, fresh)
    else:
        run = ExperimentRun.resume(Store(), whole_number(experiment, "a stored run"))
    return run.finish(Path(out) if out else None, jobs, cluster, progress)
