"""Handing a study to other machines, and merging their data. A merge is a union, in any order."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from peip.encoding import encode
from peip.errors import BadInput, printable, quoted
from peip.outside.names import names_code
from peip.registry import built_in_agents
from peip.textfile import make_folder, write_file
from peip_lab.outside.naming import game_beside
from peip_lab.outside.origins import cautions, origins_of
from peip_lab.storage.match_rows import insert_match
from peip_lab.studies.analysis import refresh_baselines
from peip_lab.studies.bundle import (
    Bundle,
    Person,
    ScreenedOut,
    checked_matches,
    is_bundle,
    read_bundle,
    version_for,
    write_bundle,
)
from peip_lab.studies.catalogue import Catalogue, StudyRow
from peip_lab.studies.clashes import clashes
from peip_lab.studies.design import Study
from peip_lab.studies.design_file.game_key import game_in, with_game
from peip_lab.studies.design_file.reading import parse_design, read_design, read_source
from peip_lab.studies.game_to_play import not_named
from peip_lab.studies.records import records_of
from peip_lab.studies.withdrawal import erase, finish_erasing

_LONGEST_NAME = 500


class Merged(Struct):
    study: str
    participants: int = 0  # that were new here, as the matches were
    matches: int = 0
    new: bool = False  # whether the study itself was
    erased: bool = False  # whether it brought word of a withdrawal
    clashes: list[str] = []
    notes: list[str] = []


def bundle_name(listed: StudyRow, for_share: int | None = None) -> str:
    """Each machine's differs, so that they can be gathered on one memory stick."""
    return f"{listed.name}-{f'for-{for_share}' if for_share else f'from-{listed.share}'}.peip"


def import_file(
    catalogue: Catalogue, path: Path, name: str | None = None, game: str | None = None
) -> Study:
    """Copy a study's file in as a new study, which has seeds of its own.

    `game` takes the place of the one that it names, and must if that is anyone's own code.
    """
    if path.is_file() and is_bundle(path):
        raise BadInput(f"{path}: it is a bundle, not a study's file; merge it instead")
    source, name = read_source(path), path.stem if name is None else name
    if not game and path.resolve() == (catalogue.folder / f"{name}{path.suffix}").resolve():
        if not catalogue.is_frozen(name):  # or the file may have come in a bundle
            parse_design(source, path)
        return catalogue.study(name)
    if game:
        source = with_game(source, path, game_beside(game, Path()))
    elif names_code(named := game_in(source, path)):
        raise BadInput(
            f"{path}: to load its game, {quoted(named)}, may be to run someone's code; if you "
            "trust your copy of it, name that with --game"
        )
    design = parse_design(source, path)
    catalogue.check_free(name)
    advice = f"give its full path, since the study is kept in {catalogue.folder}"
    try:
        moved = parse_design(source, copy := catalogue.file(name))
    except BadInput as error:
        line = str(error).removeprefix(f"{copy}:").partition(":")[0]
        raise BadInput(f"{path}:{line}: this names a file beside it; {advice}") from None
    if replace(moved, title=design.title) != design:
        raise BadInput(f"{path}: it names a file beside it; {advice}")
    catalogue.add(name, source)
    return catalogue.study(name)


def export(
    catalogue: Catalogue, name: str, path: Path, share: tuple[int, int] | None = None
) -> int:
    """This freezes the study. Returns how many people's data it wrote: with a share, none."""
    store, listed = catalogue.store, catalogue.listed(name)
    study = catalogue.runnable(name) if share else catalogue.study(name)
    if not share:
        catalogue.check_outside(study.name, path, "bundle")
    if share and listed.shares not in (1, share[1]):
        raise BadInput(f"{study.name} is already shared among {listed.shares} machines")
    if share and share[0] == listed.share:
        raise BadInput(f"share {listed.share} is this machine's own; hand out another")
    records = records_of(store, study.name)
    carried = [] if share else records
    holders = [each.participant for each in records if not each.replaced]
    people = [
        Person(r.participant, r.entries, [Raw(encode(store.replay(match))) for match in r.results])
        for r in carried
    ]
    with store.transaction() as connection:
        catalogue.freeze(connection, study)
        if share:
            query = "UPDATE studies SET shares = ? WHERE name = ?"
            connection.execute(query, [share[1], study.name])
        [(source,)] = connection.execute("SELECT source FROM studies WHERE name = ?", [study.name])
        query = "SELECT participant, synthetic FROM withdrawn WHERE study = ? ORDER BY 1"
        withdrawn = dict(connection.execute(query, [study.name]).fetchall())
        if study.design.outside:  # with its settings, and with no folder of this machine
            source = with_game(source, catalogue.file(study.name), study.design.game)
        bundle = Bundle(
            version=version_for(study, carried),
            study=study,
            hash=study.hash,
            source=source,
            share=share,
            people=people,
            withdrawn=list(withdrawn),
            scripted={who: bool(flag) for who, flag in withdrawn.items() if flag is not None},
            taken=[(who.slot, who.synthetic) for who in holders if share],
            screened_out=[] if share else _screened_out(connection, study),
        )
        write_bundle(bundle, path)
    return len(people)


def merge(catalogue: Catalogue, path: Path) -> Merged:
    bundle = read_bundle(path)
    study, merged = bundle.study, Merged(bundle.study.name)
    with catalogue.store.transaction() as connection:
        had_its_file = _drop_same_draft(catalogue, connection, study)
        merged.notes = list(_notes(connection, bundle))
        merged.new = bool(merged.notes)
        _take_study(connection, bundle, path)
        if had_its_file and study.design.outside:
            catalogue.keep_own_file(connection, study)
        gone = {who for (who,) in connection.execute("SELECT participant FROM withdrawn")}
        for person in bundle.people:
            if person.participant.id not in gone.union(bundle.withdrawn):
                _take_person(connection, bundle, person, merged, path)
        tallies = [(s.id, study.name, s.question, s.synthetic) for s in bundle.screened_out]
        connection.executemany("INSERT OR IGNORE INTO screened_out VALUES (?, ?, ?, ?)", tallies)
        withdrawn = {who: bundle.scripted.get(who) for who in bundle.withdrawn}
        folders = erase(catalogue, connection, study, withdrawn)
    if not catalogue.file(study.name).exists():
        make_folder(catalogue.folder)
        write_file(catalogue.file(study.name), bundle.source.encode(errors="replace"))
    if folders:
        merged.erased = True
        finish_erasing(catalogue, study, folders)
    refresh_baselines(catalogue.store, study)
    merged.clashes = clashes(records := records_of(catalogue.store, study.name))
    merged.notes += cautions(origins_of(r for each in records for r in each.results.values()))
    return merged


def _screened_out(connection: sqlite3.Connection, study: Study) -> list[ScreenedOut]:
    query = "SELECT id, question, synthetic FROM screened_out WHERE study = ? ORDER BY id"
    rows = connection.execute(query, [study.name])
    return [ScreenedOut(who, question, bool(synthetic)) for who, question, synthetic in rows]


def _drop_same_draft(catalogue: Catalogue, connection: sqlite3.Connection, study: Study) -> bool:
    """A copy of the study's file may have come to this machine before its bundle did."""
    for (name,) in connection.execute("SELECT name FROM studies WHERE frozen IS NULL").fetchall():
        file = catalogue.file(name)
        with suppress(BadInput):  # then it is another study
            if name.casefold() == study.name.casefold() and (
                not file.exists() or read_design(file) == study.design
            ):
                connection.execute("DELETE FROM studies WHERE name = ?", [name])
                return file.exists() and catalogue.file(study.name).exists()
    return False


def _notes(connection: sqlite3.Connection, bundle: Bundle) -> Iterator[str]:
    """What it means for this machine to take in the study, if that is new here."""
    study, design = bundle.study, bundle.study.design
    if connection.execute("SELECT 1 FROM studies WHERE name = ?", [study.name]).fetchone():
        return
    if bundle.share:
        yield "It is ready to run here, as machine {} of {}.".format(*bundle.share)
    else:
        yield "It is new here. Before running visits beside other machines, merge a share too."
    agents = {each.name for each in design.played_agents if each.name}
    for agent in sorted(agents.difference(built_in_agents(design.game))):
        yield f"Its visits run {printable(agent, _LONGEST_NAME)}, which is not built in."
    if names_code(design.game):
        yield f"{not_named(study)} when you run or release it."
    if connection.execute("SELECT 1 FROM baselines WHERE study = ?", [study.hash]).fetchone():
        yield "Its imported baseline gives way to the one that follows from the data here."


def _take_study(connection: sqlite3.Connection, bundle: Bundle, path: Path) -> None:
    study = bundle.study
    rows = connection.execute("SELECT name, frozen FROM studies").fetchall()
    known = [frozen for name, frozen in rows if name.casefold() == study.name.casefold()]
    if not known:
        query = "INSERT INTO studies (name, secret, frozen, source) VALUES (?, ?, ?, ?)"
        connection.execute(query, [study.name, study.secret, encode(study), bundle.source])
    elif (here := known[0] and msgspec.json.decode(known[0], type=Study).hash) != study.hash:
        raise BadInput(
            f"{path}: a clash of versions: its {quoted(study.name)} is {study.hash[:8]}, "
            f"and the one here is {here[:8] if here else 'another, not yet frozen'}. They cannot "
            "be pooled; merge it into another data folder, by PEIP_HOME"
        )
    if bundle.share:
        query = "UPDATE studies SET share = ?, shares = ?, taken = ? WHERE name = ? AND shares = 1"
        connection.execute(query, [*bundle.share, encode(bundle.taken).decode(), study.name])


def _take_person(
    connection: sqlite3.Connection, bundle: Bundle, person: Person, merged: Merged, path: Path
) -> None:
    who, row = person.participant.id, (bundle.study.name, encode(person.participant))
    query = "INSERT OR IGNORE INTO participants VALUES (?, ?, ?)"
    merged.participants += connection.execute(query, [who, *row]).rowcount
    query = "SELECT study, participant FROM participants WHERE id = ?"
    if connection.execute(query, [who]).fetchone() != row:
        raise BadInput(f"{path}: a clash of ids: {who[:8]} is someone else here")
    entries = [(who, name, encode(entry)) for name, entry in person.entries]
    connection.executemany("INSERT OR IGNORE INTO entries VALUES (?, ?, ?)", entries)
    for filed in checked_matches(bundle, person, str(path)):
        merged.matches += insert_match(connection, filed)
