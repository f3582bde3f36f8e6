"""The studies in a data folder. Each is a file to edit, until it is frozen in the store."""

import re
import secrets
import sqlite3
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from peip.encoding import encode
from peip.errors import BadInput, quoted, unknown
from peip.players.hiring import hire
from peip.registry import load_game
from peip.textfile import make_folder, read_text, write_file
from peip.yamlfile import MAX_BYTES
from peip_lab.storage.store import Store
from peip_lab.studies.design import Study
from peip_lab.studies.design_file.reading import read_design
from peip_lab.studies.design_file.template import template

NAME = re.compile(r"\w([\w .-]{0,58}\w)?")


class StudyRow(Struct, frozen=True):
    name: str
    secret: str
    frozen: bytes | None
    source: str | None
    share: int  # which of the machines this one is, from 1
    shares: int
    taken: str  # JSON: the places that other machines had filled before the hand-out


class Catalogue:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.folder = store.home / "studies"

    def names(self) -> list[str]:
        query = "SELECT name FROM studies ORDER BY name"
        with self.store.connection() as connection:
            return [name for (name,) in connection.execute(query)]

    def latest(self) -> str | None:
        """The study that a visit or a merge last added to, or else a frozen one before a draft."""
        query = """SELECT studies.name FROM studies
                   LEFT JOIN participants ON study = studies.name
                   LEFT JOIN entries ON entries.participant = participants.id
                   ORDER BY entries.rowid DESC, frozen IS NULL, studies.name LIMIT 1"""
        with self.store.connection() as connection:
            return next((name for (name,) in connection.execute(query)), None)

    def file(self, name: str) -> Path:
        return self.folder / f"{name}.yaml"

    def outputs(self, name: str) -> Path:
        """Where its report and its fitted profile go unless another place is named."""
        return self.folder / f"{name}.results"

    def check_outside(self, name: str, path: Path, kind: str) -> None:
        """The data folder holds no copy of anyone's data that a withdrawal would miss."""
        inside = path.resolve().is_relative_to
        if inside(self.store.home.resolve()) and not inside(self.outputs(name).resolve()):
            raise BadInput(
                f"{path}: a withdrawal could not reach a {kind} in the data folder; "
                "put it elsewhere"
            )

    def new(self, name: str, game: str, participants: int) -> Study:
        self._add(name, template(name, load_game(game), participants))
        return self.study(name)

    def listed(self, name: str) -> StudyRow:
        with self.store.connection() as connection:
            rows = [StudyRow(*row) for row in connection.execute("SELECT * FROM studies")]
        for row in rows:
            if row.name.casefold() == name.casefold():
                return row
        if not rows:
            raise BadInput(f"there is no study {quoted(name)}; `peip study new` makes one")
        raise BadInput(unknown("study", name, [row.name for row in rows]))

    def study(self, name: str) -> Study:
        """As it was frozen, or else as its file now has it."""
        listed = self.listed(name)
        if listed.frozen:
            return msgspec.json.decode(listed.frozen, type=Study)
        design = read_design(self.file(listed.name))
        rules = design.rules_hash(load_game(design.game))
        return Study(
            version=3, name=listed.name, secret=listed.secret, design=design, rules_hash=rules
        )

    def edited(self, name: str) -> bool:
        """Whether the file of a frozen study no longer says what was frozen."""
        listed = self.listed(name)
        path = self.file(listed.name)
        try:
            changed = listed.frozen and path.exists() and _source(path) != listed.source
            return bool(changed) and read_design(path) != self.study(name).design
        except BadInput:
            return True

    def runnable(self, name: str) -> Study:
        """The study, if a participant could now go through it as it was designed."""
        study = self.study(name)
        if self.edited(name):
            raise BadInput(
                f"{self.file(study.name)}: the study is frozen, and this file has been edited. "
                f"`peip study revise {quoted(study.name)}` makes a new version of the edits, and "
                "puts this file back as it was"
            )
        design = study.design
        for block in (*design.practice, *design.scored):
            if not (block.opponent and block.profile):
                continue
            now = hire(design.game, block.opponent, block.profile.limits).identity
            if now.version != block.opponent_version:
                raise BadInput(
                    f"{block.opponent} has changed since the study was frozen; restore it"
                )
        if design.rules_hash(study.game) != study.rules_hash:
            raise BadInput(
                f"the rules of {design.game} are not those that the study was frozen with"
            )
        return study

    def freeze(self, connection: sqlite3.Connection, study: Study) -> None:
        [(frozen,)] = connection.execute("SELECT frozen FROM studies WHERE name = ?", [study.name])
        if frozen is None:
            row = encode(study), _source(self.file(study.name)), study.name
            connection.execute("UPDATE studies SET frozen = ?, source = ? WHERE name = ?", row)
        elif msgspec.json.decode(frozen, type=Study) != study:
            raise BadInput(f"{study.name} has meanwhile been frozen in another form; start again")

    def revise(self, name: str) -> str:
        """Make a new study of a frozen one's file, and restore that file. Returns the new name."""
        listed = self.listed(name)
        if listed.source is None:
            raise BadInput(f"{listed.name} is not frozen, so edit {self.file(listed.name)} itself")
        stem, taken = re.sub(r"-v\d+$", "", listed.name)[:54], {n.casefold() for n in self.names()}
        versions = (f"{stem}-v{n}" for n in count(2))
        new = next(each for each in versions if each.casefold() not in taken)
        path = self.file(listed.name)
        self._add(new, _source(path) if path.exists() else listed.source)
        self.restore(name)
        return new

    def restore(self, name: str) -> None:
        """Put a frozen study's file back as it was."""
        if (listed := self.listed(name)).source is not None:
            write_file(self.file(listed.name), listed.source.encode())

    def rehearsal(self, study: Study, scratch: Store) -> "tuple[Catalogue, Study]":
        """A copy to try out in another store. Its seeds differ, so the real ones stay unseen."""
        copy = replace(study, secret=secrets.token_hex(16))
        with scratch.transaction() as connection:
            query = "INSERT INTO studies (name, secret, frozen) VALUES (?, ?, ?)"
            connection.execute(query, [copy.name, copy.secret, encode(copy)])
        return Catalogue(scratch), copy

    def _add(self, name: str, text: str) -> None:
        if not NAME.fullmatch(name):
            raise BadInput(
                f"{quoted(name)}: name a study with up to 60 letters, digits, spaces, - and _"
            )
        if name.casefold() in map(str.casefold, self.names()) or self.file(name).exists():
            raise BadInput(f"{self.file(name)}: there is a study of that name already")
        make_folder(self.folder)
        with self.store.transaction() as connection:
            query = "INSERT INTO studies (name, secret) VALUES (?, ?)"
            connection.execute(query, [name, secrets.token_hex(16)])
            write_file(self.file(name), text.encode())


def _source(path: Path) -> str:
    return read_text(path, MAX_BYTES, "study")
