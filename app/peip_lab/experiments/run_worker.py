"""Plays a stored run for the Lab tab: `python -m peip_lab.experiments.run_worker NUMBER`."""

import sys

from peip_lab.batch.background import work_for_the_window
from peip_lab.experiments.experiment_run import ExperimentRun
from peip_lab.storage.store import Store

if __name__ == "__main__":
    work_for_the_window(lambda: ExperimentRun(Store(), int(sys.argv[1])).finish())
