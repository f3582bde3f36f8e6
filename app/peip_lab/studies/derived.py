"""What was made of a baseline, and has to go when someone leaves it."""

import shutil
import sqlite3
from collections.abc import Iterable
from pathlib import Path

from peip.errors import BadInput
from peip_lab.experiments.experiment_run import report_folder
from peip_lab.storage.store import Store


def erase_derived(
    store: Store, connection: sqlite3.Connection, study_hash: str, *more: Path
) -> list[Path]:
    """The baseline, each lab report that used it, and `more`. Returns the folders that must go.

    `peip lab resume` makes such a report again.
    """
    connection.execute("DELETE FROM baselines WHERE study = ?", [study_hash])
    query = "UPDATE runs SET report = NULL, finished = 0 WHERE instr(report, ?) RETURNING number"
    runs = connection.execute(query, [study_hash.encode()]).fetchall()
    folders = [*more, *(report_folder(store, number) for (number,) in runs)]
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)  # one that stays must not undo the rest
    return folders


def check_gone(folders: Iterable[Path]) -> None:
    if left := [str(folder) for folder in folders if folder.exists()]:
        raise BadInput(
            f"{', '.join(left)}: it could not be deleted, so delete it yourself; the rest is erased"
        )
