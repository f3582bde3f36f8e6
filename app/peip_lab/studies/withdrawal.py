"""Erasing a participant, and all that was derived from them."""

import shutil
import sqlite3
from collections.abc import Collection

from peip.errors import BadInput, quoted
from peip_lab.experiments.conduct import report_folder
from peip_lab.studies.analysis import forget_baselines, refresh_baselines
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design import Study
from peip_lab.studies.records import alike, records_of


def withdraw(catalogue: Catalogue, name: str, who: str) -> None:
    """`who` is a pseudonym, or where two people share one, the start of an id."""
    study = catalogue.study(name)
    people = [record.participant for record in records_of(catalogue.store, study.name)]
    found = [each for each in people if alike(each.pseudonym) == alike(who)]
    found = found or [each for each in people if len(who) >= 8 and each.id.startswith(who)]
    if not found:
        raise BadInput(
            f"no participant of {study.name} is called {quoted(who)}; if they came to another "
            "machine, merge its data first"
        )
    if len(found) > 1:
        ids = "; ".join(f"{each.id[:8]}, enrolled {each.enrolled_at}" for each in found)
        raise BadInput(f"{len(found)} participants are called {quoted(who)}; give an id: {ids}")
    with catalogue.store.transaction() as connection:
        erase(catalogue, connection, study, [found[0].id])
    scrub(catalogue, study)


def erase(
    catalogue: Catalogue, connection: sqlite3.Connection, study: Study, ids: Collection[str]
) -> bool:
    """Returns whether any of them was here. Call `scrub` once the transaction is committed."""
    connection.executemany(
        "INSERT OR IGNORE INTO withdrawn VALUES (?, ?)", [(i, study.name) for i in ids]
    )
    gone = False
    for who in ids:
        query = (
            "SELECT json_extract(CAST(body AS TEXT), '$.match') FROM entries WHERE participant = ?"
        )
        for (match,) in connection.execute(query, [who]).fetchall():
            for table in ("replays", "seats"):
                query = (
                    f"DELETE FROM {table} WHERE match = (SELECT number FROM matches WHERE id = ?)"
                )
                connection.execute(query, [match])
            connection.execute("DELETE FROM matches WHERE id = ?", [match])
            (catalogue.store.home / "unsaved" / f"{match}.json").unlink(missing_ok=True)
        connection.execute("DELETE FROM entries WHERE participant = ?", [who])
        gone |= connection.execute("DELETE FROM participants WHERE id = ?", [who]).rowcount > 0
    if gone:
        _erase_what_was_derived(catalogue, connection, study)
    return gone


def scrub(catalogue: Catalogue, study: Study) -> None:
    refresh_baselines(catalogue.store, study)
    with catalogue.store.connection() as connection:
        connection.execute("VACUUM")


def _erase_what_was_derived(
    catalogue: Catalogue, connection: sqlite3.Connection, study: Study
) -> None:
    """A lab report that used the baseline is dropped. `peip lab resume` makes it again."""
    forget_baselines(connection, study)
    query = "UPDATE runs SET report = NULL, finished = 0 WHERE instr(report, ?) RETURNING number"
    runs = connection.execute(query, [study.hash.encode()]).fetchall()
    store = catalogue.store
    for folder in (catalogue.outputs(study.name), *(report_folder(store, n) for (n,) in runs)):
        shutil.rmtree(folder, ignore_errors=True)
