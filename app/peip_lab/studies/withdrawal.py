"""Erasing a participant, and all that was derived from them."""

import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path

from peip.errors import BadInput, quoted
from peip_lab.storage.match_rows import BEGUN
from peip_lab.studies.analysis import refresh_baselines
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.derived import check_gone, erase_derived
from peip_lab.studies.design import Study
from peip_lab.studies.records import Record, records_of, with_pseudonym
from peip_lab.studies.roster import roster_of


def withdraw(catalogue: Catalogue, name: str, who: str) -> None:
    study = catalogue.study(name)
    ids = {each.participant.id: each.synthetic for each in visits_of(catalogue, study, who)}
    with catalogue.store.transaction() as connection:
        folders = erase(catalogue, connection, study, ids)
    finish_erasing(catalogue, study, folders)


def visits_of(catalogue: Catalogue, study: Study, who: str) -> list[Record]:
    """`who` is a pseudonym, or where two people share one, the start of an id."""
    records = records_of(catalogue.store, study.name)
    found = with_pseudonym(records, who)
    found = found or [r for r in records if len(who) >= 8 and r.participant.id.startswith(who)]
    if not found:
        raise BadInput(
            f"no participant of {study.name} is called {quoted(who)}; if they came to another "
            "machine, merge its data first"
        )
    if sum(not each.repeat for each in found) > 1:
        ids = "; ".join(
            f"{row.id}, of share {row.share}, enrolled {row.enrolled_at}"
            for row in roster_of(study, catalogue.listed(study.name).shares, found)
        )
        raise BadInput(f"{len(found)} participants are called {quoted(who)}; give an id: {ids}")
    return found


def erase(
    catalogue: Catalogue,
    connection: sqlite3.Connection,
    study: Study,
    ids: Mapping[str, bool | None],
) -> list[Path]:
    """`ids` says of each whether it was a script's, if that is known.

    If any of them was here, this returns folders, for `finish_erasing` after the commit.
    """
    connection.executemany(
        """INSERT INTO withdrawn VALUES (?, ?, ?)
           ON CONFLICT DO UPDATE SET synthetic = coalesce(synthetic, excluded.synthetic)""",
        [(who, study.name, synthetic) for who, synthetic in ids.items()],
    )
    gone = False
    for who in ids:
        for (match,) in connection.execute(f"{BEGUN} AND participant = ?", [who]).fetchall():
            (catalogue.store.home / "unsaved" / f"{match}.json").unlink(missing_ok=True)
        connection.execute("DELETE FROM entries WHERE participant = ?", [who])
        gone |= connection.execute("DELETE FROM participants WHERE id = ?", [who]).rowcount > 0
    if not gone:
        return []
    nobodys = f"SELECT number FROM matches WHERE purpose = 'study' AND id NOT IN ({BEGUN})"
    for table, column in (("replays", "match"), ("seats", "match"), ("matches", "number")):
        connection.execute(f"DELETE FROM {table} WHERE {column} IN ({nobodys})")
    return erase_derived(catalogue.store, connection, study.hash, catalogue.outputs(study.name))


def finish_erasing(catalogue: Catalogue, study: Study, folders: Sequence[Path]) -> None:
    refresh_baselines(catalogue.store, study)
    with catalogue.store.connection() as connection:
        connection.execute("VACUUM")
    check_gone(folders)
