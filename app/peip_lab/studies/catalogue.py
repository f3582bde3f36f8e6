"""The studies in a data folder. Each is a file to edit, until it is frozen in the store.

A file that is copied into the folder becomes a study when it is first looked for.
"""

import re
import secrets
import sqlite3
import unicodedata
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from peip.encoding import encode
from peip.errors import BadInput, quoted, unknown
from peip.game import AnyGame
from peip.outside.names import is_outside, names_code
from peip.players.hiring import versions_of
from peip.registry import full_name, load_game
from peip.textfile import make_folder, write_file
from peip_lab.outside.origins import origin_of_game
from peip_lab.storage.store import Store
from peip_lab.studies.design import WITH_PARTNERS, Design, Study
from peip_lab.studies.design_file.game_key import game_in, with_game
from peip_lab.studies.design_file.reading import (
    is_study_file,
    parse_design,
    read_design,
    read_game,
    read_source,
)
from peip_lab.studies.design_file.template import template
from peip_lab.studies.game_to_play import game_to_play, whole_name, with_frozen_settings

NAME = re.compile(r"\w([\w .-]{0,58}\w)?")
_NAMING = "name a study with up to 60 letters, digits, spaces, - and _"
_SUFFIXES = ".yaml", ".yml"
_HASHES_OWN_FILES = 3  # a study of an earlier version knew an opponent by its script alone


class StudyRow(Struct, frozen=True):
    name: str
    secret: str
    frozen: bytes | None
    source: str | None
    share: int  # which of the machines this one is, from 1
    shares: int
    taken: str  # JSON: the places that other machines had filled before the hand-out
    game: str | None  # an outside game, as this machine's user named it


class Catalogue:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.folder = store.home / "studies"

    def names(self) -> list[str]:
        self._adopt_files()
        return [row.name for row in self._rows()]

    def misnamed(self) -> dict[Path, str]:
        """The study files in the folder that cannot be studies, each with what to do about it."""
        self._adopt_files()
        return {
            path: f"{path}: rename it; "
            + ("there is a study of that name already" if self._find(path.stem) else _NAMING)
            for path in self._new_files()
        }

    def latest(self) -> str | None:
        """The study that a visit or a merge last added to, or else a frozen one before a draft."""
        query = """SELECT studies.name FROM studies
                   LEFT JOIN participants ON study = studies.name
                   LEFT JOIN entries ON entries.participant = participants.id
                   ORDER BY entries.rowid DESC, frozen IS NULL, studies.name"""
        names = self.names()
        with self.store.connection() as connection:
            return next((name for (name,) in connection.execute(query) if name in names), None)

    def file(self, name: str) -> Path:
        paths = [self.folder / f"{name}{suffix}" for suffix in _SUFFIXES]
        return next(filter(Path.exists, paths), paths[0])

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
        self.add(name, template(name, load_game(game), participants, game))
        return self.study(name)

    def listed(self, name: str) -> StudyRow:
        if row := self._find(name):
            return row
        misnamed = self.misnamed()
        if row := self._find(name):
            return row
        for path, advice in misnamed.items():
            if path.stem == name:
                raise BadInput(advice)
        if NAME.fullmatch(name) and self.file(name).exists():
            read_design(self.file(name))  # to say why it is no study
        if names := self.names():
            raise BadInput(unknown("study", name, names))
        raise BadInput(
            f"there is no study {quoted(name)}; `peip study new` makes one, and "
            "`peip study import` takes in a file"
        )

    def study(self, name: str) -> Study:
        """As it was frozen, or else as its file now has it."""
        listed = self.listed(name)
        if listed.frozen:
            return msgspec.json.decode(listed.frozen, type=Study)
        design = read_design(self.file(listed.name))
        rules = design.rules_hash(design.current_game())
        return Study(
            version=WITH_PARTNERS if design.has_partners else 3,  # the earliest that will do
            name=listed.name,
            secret=listed.secret,
            design=design,
            rules_hash=rules,
        )

    def edited(self, name: str) -> bool:
        """Whether the file of a frozen study no longer says what was frozen."""
        listed = self.listed(name)
        path = self.file(listed.name)
        try:
            if (
                not (listed.frozen and path.exists())
                or (text := read_source(path)) == listed.source
            ):
                return False
            frozen, game = self.study(name).design, None
            if is_outside(named := game_in(text, path)):  # the file may have come in a bundle
                if not frozen.outside or named != game_in(listed.source or "", path):
                    return True
                game = frozen.current_game()
            return _as_typed(parse_design(text, path, game)) != _as_typed(frozen)
        except BadInput:
            return True

    def game_to_play(self, study: Study) -> AnyGame:
        return game_to_play(study, self._named_here(study))

    def name_game(self, name: str, game: str) -> None:
        """The user trusts this copy of the code that a frozen study plays. It is remembered."""
        if not (listed := self.listed(name)).frozen:
            raise BadInput(f"--game: {listed.name} is not frozen, so name the game in its file")
        row = whole_name(self.study(name), game), listed.name
        with self.store.transaction() as connection:
            connection.execute("UPDATE studies SET game = ? WHERE name = ?", row)

    def runnable(self, name: str) -> Study:
        """The study, if a participant could now go through it as it was designed."""
        study = self.study(name)
        if self.edited(name):
            raise BadInput(
                f"{self.file(study.name)}: the study is frozen, and this file has been edited. "
                f"`peip study revise {quoted(study.name)}` makes a new version of the edits, and "
                "puts this file back as it was"
            )
        for agent in study.design.played_agents:
            now, *by_script = versions_of(study.design.game, agent.name or "")
            known_as = [now, *by_script] if study.version < _HASHES_OWN_FILES else [now]
            if agent.version not in known_as:
                raise BadInput(
                    f"{agent.name} has changed since the study was frozen; restore it, and "
                    "the code and weights beside it, which count even if it declares a version"
                )
        origin_of_game(self.game_to_play(study))  # examined now, and not as a participant waits
        return study

    def hashes_own_files(self, study_hash: str) -> bool:
        """Whether that study is frozen here, and knows its agents by more than their scripts."""
        frozen = (self.study(row.name) for row in self._rows() if row.frozen)
        return any(each.hash == study_hash and each.version >= _HASHES_OWN_FILES for each in frozen)

    def freeze(self, connection: sqlite3.Connection, study: Study) -> None:
        [(frozen,)] = connection.execute("SELECT frozen FROM studies WHERE name = ?", [study.name])
        if frozen is None:
            query = "UPDATE studies SET frozen = ? WHERE name = ?"
            connection.execute(query, [encode(study), study.name])
            self.keep_own_file(connection, study)
        elif msgspec.json.decode(frozen, type=Study) != study:
            raise BadInput(f"{study.name} has meanwhile been frozen in another form; start again")

    def keep_own_file(self, connection: sqlite3.Connection, study: Study) -> None:
        """As the frozen study's, with the game that the user has named in it."""
        row = read_source(self.file(study.name)), self._game_of_draft(study), study.name
        connection.execute("UPDATE studies SET source = ?, game = ? WHERE name = ?", row)

    def revise(self, name: str) -> str:
        """Make a new study of a frozen one's file, and restore that file. Returns the new name."""
        listed = self.listed(name)
        if listed.source is None:
            raise BadInput(f"{listed.name} is not frozen, so edit {self.file(listed.name)} itself")
        stem, taken = re.sub(r"-v\d+$", "", listed.name)[:54], {n.casefold() for n in self.names()}
        versions = (f"{stem}-v{n}" for n in count(2))
        new = next(each for each in versions if each.casefold() not in taken)
        path = self.file(listed.name)
        text = read_source(path) if path.exists() else listed.source
        self.add(new, self._as_draft(listed, text))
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
            query = "INSERT INTO studies (name, secret, frozen, game) VALUES (?, ?, ?, ?)"
            row = copy.name, copy.secret, encode(copy), self._named_here(study)
            connection.execute(query, row)
        return Catalogue(scratch), copy

    def is_frozen(self, name: str) -> bool:
        return bool((row := self._find(name)) and row.frozen)

    def check_free(self, name: str) -> None:
        if not NAME.fullmatch(name):
            raise BadInput(f"{quoted(name)}: {_NAMING}")
        self._adopt_files()
        if row := self._find(name):
            raise BadInput(
                f"{self.file(row.name)}: there is a study of that name already, which "
                f"`peip study run {quoted(row.name)} --pilot` tries out; for another, choose "
                "another name"
            )
        if self.file(name).exists():
            raise BadInput(f"{self.file(name)}: another file is there already; choose another name")

    def add(self, name: str, text: str) -> None:
        self.check_free(name)
        make_folder(self.folder)
        with self.store.transaction() as connection:
            for table in "screened_out", "recruits":  # a lost draft's
                connection.execute(f"DELETE FROM {table} WHERE study = ?", [name])
            _register(connection, name)
            write_file(self.file(name), text.encode())

    def _named_here(self, study: Study) -> str | None:
        listed = self.listed(study.name)
        return listed.game if listed.frozen else self._game_of_draft(study)

    def _game_of_draft(self, study: Study) -> str | None:
        return full_name(read_game(self.file(study.name))) if study.design.outside else None

    def _as_draft(self, listed: StudyRow, text: str) -> str:
        """A draft is the user's own, and its game is loaded whenever it is read."""
        path = self.file(listed.name)
        try:
            named = game_in(text, path)
        except BadInput:
            if listed.game or not names_code(game_in(listed.source or "", path)):
                return text  # its mistake is told when it is read
            raise
        if not names_code(named):
            return text
        if not listed.game:
            raise BadInput(
                f"{path}: to read it is to run {quoted(named)}; if you trust your copy of that, "
                "make the new version by `peip study import` with --name and --game"
            )
        study = self.study(listed.name)
        if named != study.design.game:  # which is how a bundle names it, with no folder
            return text
        return with_game(text, path, with_frozen_settings(study, listed.game))

    def _rows(self) -> list[StudyRow]:
        """A draft is nothing but its file, so it goes when that is deleted or renamed."""
        with self.store.connection() as connection:
            rows = [
                StudyRow(*row) for row in connection.execute("SELECT * FROM studies ORDER BY 1")
            ]
        return [row for row in rows if row.frozen or self.file(row.name).exists()]

    def _find(self, name: str) -> StudyRow | None:
        return next((row for row in self._rows() if row.name.casefold() == name.casefold()), None)

    def _new_files(self) -> list[Path]:
        # Not by path, since macOS and Windows may spell one file's name in several ways.
        known = [file for row in self._rows() if (file := self.file(row.name)).exists()]
        return [
            path
            for suffix in _SUFFIXES
            for path in sorted(self.folder.glob(f"[!.]*{suffix}"))
            if path.is_file() and not any(map(path.samefile, known)) and is_study_file(path)
        ]

    def _adopt_files(self) -> None:
        for path in self._new_files():
            name = unicodedata.normalize("NFC", path.stem)
            if NAME.fullmatch(name) and self.file(name).exists() and not self._find(name):
                with self.store.transaction() as connection:
                    _register(connection, name)


def _register(connection: sqlite3.Connection, name: str) -> None:
    query = "INSERT OR IGNORE INTO studies (name, secret) VALUES (?, ?)"
    connection.execute(query, [name, secrets.token_hex(16)])


def _as_typed(design: Design) -> Design:
    """Without its agents' versions and its game's setup, which are not in the file."""
    return replace(design.with_each_agent(lambda each: replace(each, version="")), outside=None)
