"""Plays a stored run for the Lab tab: `python -m peip_lab.experiments.run_worker NUMBER`."""

import sys

from peip_lab.batch.background import work_for_the_window
from peip_lab.batch.workers import Workers
from peip_lab.experiments.experiment_run import ExperimentRun, report_folder
from peip_lab.storage.store import Store


def finish(number: int) -> None:
    run = ExperimentRun(store := Store(), number)
    with Workers() as workers:
        report = run.play(workers)
    run.write(report, report_folder(store, number))


if __name__ == "__main__":
    work_for_the_window(lambda: finish(int(sys.argv[1])))
