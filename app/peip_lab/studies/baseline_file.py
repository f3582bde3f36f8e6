"""Baselines as a file for someone else: scores, seeds and sides, and nothing about anyone."""

import re
import sqlite3
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from peip.encoding import encode
from peip.errors import BadInput, printable, quoted, unknown
from peip.outside.definition import MOST_SEATS
from peip.outside.names import is_outside
from peip.registry import load_game
from peip.textfile import first_bytes, read_text, write_file
from peip_lab.scores.baseline import Baseline
from peip_lab.studies import analysis
from peip_lab.studies.bundle import is_bundle
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.derived import check_gone, erase_derived
from peip_lab.studies.records import Where

MAX_BYTES = 8 * 1024 * 1024
_FORMAT = b"peip-baselines"
_VERSION = 2  # 1 has no outside game, and is still written where that will do


class _File(Struct, frozen=True, kw_only=True):
    format: Literal["peip-baselines"]
    version: int
    baselines: list[Baseline]


def export_baselines(
    catalogue: Catalogue, name: str, path: Path, where: Where | None = None
) -> list[Baseline]:
    study = catalogue.study(name)
    catalogue.check_outside(study.name, path, "baseline")
    found = analysis.human_baselines(catalogue.store, study, for_release=True, where=where)
    if not found and analysis.human_baselines(catalogue.store, study, where=where):
        raise BadInput(f"no one who counts in {study.name} has agreed to have their data handed on")
    if not found:
        scores = f"{where} scores" if where else "human scores"
        raise BadInput(f"{study.name} has no {scores} yet, and scripts' are never a baseline")
    if path.is_file() and path.stat().st_size and _FORMAT not in first_bytes(path, 100):
        raise BadInput(f"{path}: it exists and is not a baseline; choose another name")
    version = _VERSION if study.design.outside else 1
    file = _File(format="peip-baselines", version=version, baselines=found)
    write_file(path, encode(file) + b"\n")
    return found


def import_baselines(catalogue: Catalogue, path: Path) -> list[Baseline]:
    """In place of all that was imported of the same study."""
    found, folders = _read(catalogue, path), []
    with catalogue.store.transaction() as connection:
        withdrawn = {each.study: each.withdrawn for each in found}
        for old in (each for each in _imported(connection) if each.study in withdrawn):
            if withdrawn[old.study] < old.withdrawn:
                raise BadInput(
                    f"{path}: someone has withdrawn from {quoted(old.study_name)} since this was "
                    "written, and the newer baseline is here already; delete this file"
                )
            if withdrawn[old.study] > old.withdrawn:
                folders += erase_derived(catalogue.store, connection, old.study)
            connection.execute("DELETE FROM baselines WHERE study = ?", [old.study])
        rows = [(each.study, each.key, encode(each)) for each in found]
        connection.executemany("INSERT OR REPLACE INTO baselines VALUES (?, ?, 1, ?)", rows)
    check_gone(folders)
    return found


def remove_baselines(catalogue: Catalogue, name: str) -> list[Baseline]:
    """Those imported under a study's name, and the lab reports that used them."""
    with catalogue.store.transaction() as connection:
        if not (imported := _imported(connection)):
            raise BadInput("no baseline has been imported")
        found = [each for each in imported if each.study_name.casefold() == name.casefold()]
        if not found:
            names = {printable(each.study_name, 60) for each in imported}
            raise BadInput(unknown("imported baseline", name, names))
        folders = []
        for each in found:
            folders += erase_derived(catalogue.store, connection, each.study)
    check_gone(folders)
    return found


def _imported(connection: sqlite3.Connection) -> list[Baseline]:
    rows = connection.execute("SELECT baseline FROM baselines WHERE imported ORDER BY study, key")
    return [msgspec.json.decode(baseline, type=Baseline) for (baseline,) in rows]


def _read(catalogue: Catalogue, path: Path) -> list[Baseline]:
    if path.is_file() and is_bundle(path):
        raise BadInput(f"{path}: it is a study's bundle, not a baseline; merge it instead")
    try:
        file = msgspec.json.decode(read_text(path, MAX_BYTES, "baseline"), type=_File)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BadInput(f"{path}: damaged, or not a baseline: {str(error)[:200]}") from None
    if max([file.version, *(each.version for each in file.baselines)]) > _VERSION:
        raise BadInput(f"{path}: written by a newer release; upgrade PEIP Arena")
    own = {catalogue.study(n).hash for n in catalogue.names() if catalogue.listed(n).frozen}
    for each in file.baselines:
        if each.synthetic or not each.participants:
            raise BadInput(f"{path}: it holds no people's scores")
        if not re.fullmatch("[0-9a-f]{32}", each.study):  # reports are searched for it
            raise BadInput(f"{path}: damaged: it does not name its study by a hash")
        if each.study in own:  # an older copy must not undo a withdrawal
            raise BadInput(
                f"{path}: that study is here, and its baseline follows from its own data"
            )
        if is_outside(each.game) != bool(each.origins):
            raise BadInput(f"{path}: damaged: its game and its verdict do not go together")
        # An outside game is never loaded by a name in a file, which may name anyone's code.
        seats = MOST_SEATS if each.origins else load_game(each.game).seats
        if any(seat >= seats or not seed.isprintable() for seed, seat in each.deals):
            raise BadInput(f"{path}: damaged: it has a seed or a seat that cannot be played")
    return file.baselines
