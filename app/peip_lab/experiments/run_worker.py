"""Plays a stored run for the Lab tab: `python -m peip_lab.experiments.run_worker NUMBER`."""

import sys

from peip_lab.background import work_for_the_window
from peip_lab.batch.workers import Workers
from peip_lab.experiments.conduct import Conduct, report_folder
from peip_lab.store import Store


def finish(number: int) -> None:
    conduct = Conduct(store := Store(), number)
    with Workers() as workers:
        report = conduct.play(workers)
    conduct.write(report, report_folder(store, number))


if __name__ == "__main__":
    work_for_the_window(lambda: finish(int(sys.argv[1])))
