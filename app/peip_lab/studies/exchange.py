"""Handing a study to other machines, and merging their data. A merge is a union, in any order."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from peip.encoding import encode
from peip.errors import BadInput, quoted
from peip.textfile import make_folder, write_file
from peip_lab.filing import insert_match
from peip_lab.studies.analysis import refresh_baselines
from peip_lab.studies.bundle import Bundle, Person, filed_matches, read_bundle, write_bundle
from peip_lab.studies.catalogue import Catalogue, Listed
from peip_lab.studies.design import Study
from peip_lab.studies.records import Record, alike, records_of
from peip_lab.studies.withdrawal import erase, scrub


class Merged(Struct):
    study: str
    participants: int = 0  # that were new here, as the matches were
    matches: int = 0
    erased: bool = False  # whether it brought word of a withdrawal
    clashes: list[str] = []


def bundle_name(listed: Listed, for_share: int | None = None) -> str:
    """Each machine's differs, so that they can be gathered on one memory stick."""
    return f"{listed.name}-{f'for-{for_share}' if for_share else f'from-{listed.share}'}.peip"


def export(
    catalogue: Catalogue, name: str, path: Path, share: tuple[int, int] | None = None
) -> int:
    """This freezes the study. Returns how many people's data it wrote: with a share, none."""
    store, listed = catalogue.store, catalogue.listed(name)
    study = catalogue.runnable(name) if share else catalogue.study(name)
    if not share:
        catalogue.check_outside(path, "bundle")
    if share and listed.shares not in (1, share[1]):
        raise BadInput(f"{study.name} is already shared among {listed.shares} machines")
    if share and share[0] == listed.share:
        raise BadInput(f"share {listed.share} is this machine's own; hand out another")
    people = [
        Person(r.participant, r.entries, [Raw(encode(store.replay(match))) for match in r.results])
        for r in ([] if share else records_of(store, study.name))
    ]
    with store.transaction() as connection:
        catalogue.freeze(connection, study)
        if share:
            connection.execute(
                "UPDATE studies SET shares = ? WHERE name = ?", [share[1], study.name]
            )
        [(source,)] = connection.execute("SELECT source FROM studies WHERE name = ?", [study.name])
        query = "SELECT participant FROM withdrawn WHERE study = ? ORDER BY 1"
        withdrawn = [who for (who,) in connection.execute(query, [study.name])]
        bundle = Bundle(
            study=study,
            hash=study.hash,
            source=source,
            share=share,
            people=people,
            withdrawn=withdrawn,
        )
        write_bundle(bundle, path)
    return len(people)


def merge(catalogue: Catalogue, path: Path) -> Merged:
    bundle = read_bundle(path)
    study, merged = bundle.study, Merged(bundle.study.name)
    with catalogue.store.transaction() as connection:
        _take_study(catalogue, connection, bundle, path)
        gone = {who for (who,) in connection.execute("SELECT participant FROM withdrawn")}
        for person in bundle.people:
            if person.participant.id not in gone.union(bundle.withdrawn):
                _take_person(connection, bundle, person, merged, path)
        merged.erased = erase(catalogue, connection, study, bundle.withdrawn)
    if not catalogue.file(study.name).exists():
        make_folder(catalogue.folder)
        write_file(catalogue.file(study.name), bundle.source.encode(errors="replace"))
    if merged.erased:
        scrub(catalogue, study)
    refresh_baselines(catalogue.store, study)
    merged.clashes = clashes(records_of(catalogue.store, study.name))
    return merged


def clashes(records: Sequence[Record]) -> list[str]:
    """Both sides of a clash are kept. Withdrawing one of them, by id, settles it."""
    people = [record.participant for record in records]
    names = Counter(alike(each.pseudonym) for each in people)
    slots = Counter((each.slot, each.synthetic) for each in people)
    found = [
        f"{quoted(each.pseudonym)} (id {each.id[:8]}) has the same {what} as another participant"
        for each in people
        for what, times in (
            ("pseudonym", names[alike(each.pseudonym)]),
            ("place in the schedule", slots[each.slot, each.synthetic]),
        )
        if times > 1
    ]
    return found + [
        f"{quoted(record.participant.pseudonym)} went on with one visit on two machines"
        for record in records
        if len(dict(record.entries)) < len(record.entries)
    ]


def _take_study(
    catalogue: Catalogue, connection: sqlite3.Connection, bundle: Bundle, path: Path
) -> None:
    study, (share, shares) = bundle.study, bundle.share or (1, 1)
    rows = connection.execute("SELECT name, frozen, shares FROM studies").fetchall()
    known = [row for row in rows if row[0].casefold() == study.name.casefold()]
    if not known:
        row = study.name, study.secret, encode(study), bundle.source, share, shares
        connection.execute("INSERT INTO studies VALUES (?, ?, ?, ?, ?, ?)", row)
        return
    _, frozen, shared_among = known[0]
    if (here := frozen and msgspec.json.decode(frozen, type=Study).hash) != study.hash:
        raise BadInput(
            f"{path}: a clash of versions: its {quoted(study.name)} is {study.hash[:8]}, "
            f"and the one here is {here[:8] if here else 'another, not yet frozen'}. They cannot "
            "be pooled; merge it into another data folder, by PEIP_HOME"
        )
    if bundle.share and shared_among == 1:
        query = "UPDATE studies SET share = ?, shares = ? WHERE name = ?"
        connection.execute(query, [share, shares, study.name])


def _take_person(
    connection: sqlite3.Connection, bundle: Bundle, person: Person, merged: Merged, path: Path
) -> None:
    who, row = person.participant.id, (bundle.study.name, encode(person.participant))
    merged.participants += connection.execute(
        "INSERT OR IGNORE INTO participants VALUES (?, ?, ?)", [who, *row]
    ).rowcount
    if (
        connection.execute(
            "SELECT study, participant FROM participants WHERE id = ?", [who]
        ).fetchone()
        != row
    ):
        raise BadInput(f"{path}: a clash of ids: {who[:8]} is someone else here")
    entries = [(who, name, encode(entry)) for name, entry in person.entries]
    connection.executemany("INSERT OR IGNORE INTO entries VALUES (?, ?, ?)", entries)
    for filed in filed_matches(bundle, person, str(path)):
        merged.matches += insert_match(connection, filed)
