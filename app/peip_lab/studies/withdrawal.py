"""Erasing a participant, and all that was derived from them."""

import re
import sqlite3
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path

from peip.errors import BadInput, quoted
from peip_lab.storage.match_rows import BEGUN
from peip_lab.storage.store import Store
from peip_lab.studies import recruits
from peip_lab.studies.analysis import refresh_baselines
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.derived import check_gone, erase_derived
from peip_lab.studies.design import Study
from peip_lab.studies.receipt import Holdings, Receipt
from peip_lab.studies.records import Record, pseudonym_key, records_of, with_pseudonym
from peip_lab.studies.roster import roster_of


def withdraw(catalogue: Catalogue, name: str, who: str) -> Receipt:
    study = catalogue.study(name)
    visits = visits_of(catalogue, study, who)
    ids = {each.participant.id: each.synthetic for each in visits}
    held = holdings(catalogue, study, visits)
    with catalogue.store.transaction() as connection:
        folders = erase(catalogue, connection, study, ids)
    finish_erasing(catalogue, study, folders)
    return Receipt(
        study=study.name,
        hash=study.hash,
        at=datetime.now(UTC).isoformat(timespec="seconds"),
        synthetic=any(ids.values()),
        erased=held,
    )


def holdings(catalogue: Catalogue, study: Study, visits: Sequence[Record]) -> Holdings:
    ids = {each.participant.id for each in visits}
    sent = (
        each for each in recruits.recruits_of(catalogue.store, study) if each.participant in ids
    )
    # A one-time link has only the name that it was printed under.
    return Holdings.of(visits, any(not re.fullmatch(r"link \d+", each.id) for each in sent))


def visits_of(catalogue: Catalogue, study: Study, who: str) -> list[Record]:
    """All of one person's. `who` is their pseudonym or their code."""
    records, id_start = records_of(catalogue.store, study.name), _id_start(who)
    by_code = [each for each in records if id_start and each.participant.id.startswith(id_start)]
    found = with_pseudonym(records, who)
    found += [each for each in by_code if each not in found]
    if not found:
        raise BadInput(_not_here(catalogue, study, who))
    if not _are_one_person(found):
        codes = "; ".join(
            f"{row.code}, of share {row.share}, enrolled {row.enrolled_at}"
            for row in roster_of(study, catalogue.listed(study.name).shares, found)
        )
        raise BadInput(f"{quoted(who)} fits {len(found)} participants; give a code: {codes}")
    namesakes = with_pseudonym(records, found[0].participant.pseudonym)
    return namesakes if _are_one_person(namesakes) else found


def owner_of_code(store: Store, study: Study, typed: str) -> str | None:
    """A participant's id. Unlike a pseudonym, a code is a secret."""
    with store.connection() as connection:
        query = "SELECT id FROM participants WHERE study = ? AND instr(id, ?) = 1"
        found = connection.execute(query, [study.name, _id_start(typed)]).fetchall()
    return found[0][0] if len(found) == 1 else None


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
        recruits.forget(connection, who)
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


def _id_start(typed: str) -> str | None:
    """A code is the start of an id, however it is spaced or hyphenated."""
    digits = re.sub(r"\W", "", pseudonym_key(typed))
    return digits if re.fullmatch("[0-9a-f]{8,32}", digits) else None


def _are_one_person(visits: Sequence[Record]) -> bool:
    names = {pseudonym_key(each.participant.pseudonym) for each in visits}
    return len(names) == 1 and sum(not each.repeat for each in visits) <= 1


def _not_here(catalogue: Catalogue, study: Study, who: str) -> str:
    query = "SELECT 1 FROM withdrawn WHERE study = ? AND instr(participant, ?) = 1"
    with catalogue.store.connection() as connection:
        if connection.execute(query, [study.name, _id_start(who)]).fetchone():
            return f"{quoted(who)} has been withdrawn from {study.name} already"
    return (
        f"no participant of {study.name} has the pseudonym or code {quoted(who)}; if they came to "
        "another machine, merge its data first"
    )
