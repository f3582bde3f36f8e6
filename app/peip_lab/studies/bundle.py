"""A study and its data as one file, to carry between machines.

It is gzipped JSON, checked whole before anything is stored. Nothing in it says where to write, but
its study may name a program as an agent or as its game. Reading it runs neither.
"""

import gzip
import io
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from peip.encoding import encode
from peip.errors import BadInput, quoted
from peip.outside.names import is_outside
from peip.records.recording import rules_hash
from peip.records.replay import parse_replay
from peip.referee.seating import rule_numbers
from peip.textfile import chunks, first_bytes, write_file
from peip_lab.storage.match_rows import MatchRows, match_rows_of
from peip_lab.studies.catalogue import NAME
from peip_lab.studies.design import Study
from peip_lab.studies.design_file.game_key import game_in
from peip_lab.studies.records import (
    AFTER,
    BEFORE,
    COMPREHENSION,
    CONSENT,
    ONLINE,
    REACTION,
    REPLACED,
    SCREENING,
    SOUND_CHECK,
    TUTORIAL,
    Answers,
    Begun,
    Comprehension,
    Consented,
    Entry,
    Id,
    Participant,
    Passed,
    Reactions,
    Record,
    SoundCheck,
    after_match,
)
from peip_lab.studies.schedule import ScheduledMatch, fixtures

FORMAT, VERSION = "peip-bundle", 6
MAX_BYTES = 1024 * 1024 * 1024  # unpacked
MAX_MACHINES = 100
_OPENING = b'{"format":"peip-bundle"'
_KINDS = {
    BEFORE: Answers,
    SCREENING: Answers,
    AFTER: Answers,
    TUTORIAL: Passed,
    ONLINE: Passed,
    REPLACED: Passed,
    REACTION: Reactions,
    CONSENT: Consented,
    COMPREHENSION: Comprehension,
    SOUND_CHECK: SoundCheck,
}
Machine = Annotated[int, Meta(ge=1, le=MAX_MACHINES)]


class Person(Struct, frozen=True):
    participant: Participant
    entries: list[tuple[str, Entry]]
    replays: list[Raw]


class ScreenedOut(Struct, frozen=True):
    id: Id  # random, and only so that no merge counts them twice
    question: Annotated[str, Meta(pattern=r"^\w{1,40}$")]
    synthetic: bool


class Bundle(Struct, frozen=True, kw_only=True):
    format: Literal["peip-bundle"] = "peip-bundle"
    version: int = VERSION
    study: Study
    hash: str
    source: str
    share: tuple[Machine, Machine] | None = None  # which machine it is for, and of how many
    people: list[Person]
    withdrawn: list[Id]
    scripted: dict[Id, bool] = {}  # of the withdrawn, where it is known
    taken: list[tuple[int, bool]] = []  # with a share: each filled slot, and whether by a script
    screened_out: list[ScreenedOut] = []


class _Label(Struct):
    version: Any = None


def version_for(study: Study, records: Sequence[Record]) -> int:
    """The earliest that will do. A release before 5 would pool online participants unawares."""
    if study.design.has_partners:
        return 6
    qualities = (result.quality for each in records for result in each.results.values())
    in_browser = any(each.online for each in records) or any(q and q.browser for q in qualities)
    if study.design.online or in_browser:
        return 5
    return 4 if study.design.outside else 3


def write_bundle(bundle: Bundle, path: Path) -> None:
    if path.is_file() and path.stat().st_size and not is_bundle(path):
        raise BadInput(f"{path}: it exists and is not a bundle; choose another name")
    if len(text := encode(bundle)) > MAX_BYTES:  # as the recordings of many matches can be
        raise BadInput(f"{path}: the study is too large for a bundle; the limit is 1 GB unpacked")
    write_file(path, gzip.compress(text, compresslevel=6, mtime=0))


def read_bundle(path: Path) -> Bundle:
    try:
        bundle = _decode(_unpack(path), path)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        if b'"peip-replay"' in first_bytes(path, len(_OPENING) + 20):
            raise BadInput(f"{path}: it is a replay, not a bundle; watch it instead") from None
        raise BadInput(f"{path}: damaged, or not a bundle; copy it again") from None
    except OSError as error:
        raise BadInput(f"{path}: cannot read it: {error.strerror}") from None
    except MemoryError:
        raise BadInput(f"{path}: too large for the memory that is free here") from None
    share, shares = bundle.share or (1, 1)
    if bundle.hash != bundle.study.hash or not NAME.fullmatch(bundle.study.name) or share > shares:
        raise BadInput(f"{path}: damaged: its study is not as it was frozen")
    try:
        _check_game(bundle, path)
    except BadInput as error:
        raise BadInput(f"{path}: its study cannot be opened here: {error}") from None
    return bundle


def _check_game(bundle: Bundle, path: Path) -> None:
    design = bundle.study.design
    design.current_game()
    if design.outside and design.rules_hash(bundle.study.game) != bundle.study.rules_hash:
        raise BadInput("damaged: its game is not as it was frozen")
    if is_outside(named := game_in(bundle.source, path)) and named != design.game:
        raise BadInput("damaged: its file names another game")


def checked_matches(bundle: Bundle, person: Person, place: str) -> Iterator[MatchRows]:
    """Each is held to what the schedule says that this participant played."""
    study, who = bundle.study, quoted(person.participant.pseudonym)
    schedule, game = fixtures(study, person.participant.slot), study.game
    begun = {entry.match: entry for _, entry in person.entries if isinstance(entry, Begun)}
    if not all(_fits(name, entry, study, len(schedule)) for name, entry in person.entries):
        raise BadInput(f"{place}: damaged: the visit of {who} does not fit the study")
    for raw in person.replays:
        replay = parse_replay(bytes(raw).decode(errors="replace"), place)
        result, entry = replay.result, begun.get(replay.result.id)
        if not (
            entry
            and result.purpose == "study"
            and result.rules_hash == _rules_hash(study, schedule[entry.step])
            and result.seed == schedule[entry.step].seed(study, entry.attempt)
            and len(result.seats) == len(replay.profiles) == game.seats
            and result.game == game.name
            and bool(result.verdict and result.source and replay.outside) == is_outside(game.name)
        ):
            raise BadInput(f"{place}: damaged: a match of {who} is not in the schedule")
        yield match_rows_of(replay)


def is_bundle(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return file.read(len(_OPENING)) == _OPENING
    except (OSError, EOFError, zlib.error):
        return False


def _unpack(path: Path) -> bytes:
    too_large = BadInput(f"{path}: too large for a bundle; the limit is 1 GB unpacked")
    with gzip.open(path) as file, io.BytesIO() as text:
        if file.read(len(_OPENING)) != _OPENING:
            raise BadInput(f"{path}: not a bundle from `peip study export`")
        room = MAX_BYTES - len(_OPENING)
        if path.is_file():  # it can be measured first, so that refusing it takes no memory
            if sum(map(len, chunks(file, room + 1))) > room:
                raise too_large
            file.seek(len(_OPENING))
        text.write(_OPENING)
        text.writelines(chunks(file, room + 1))
        if text.tell() > MAX_BYTES:
            raise too_large
        return text.getvalue()


def _decode(text: bytes, path: Path) -> Bundle:
    try:
        version = msgspec.json.decode(text, type=_Label).version
        if type(version) is int and version > VERSION:
            raise BadInput(f"{path}: written by a newer release; upgrade PEIP Arena")
        return msgspec.json.decode(text, type=Bundle)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BadInput(f"{path}: damaged: {str(error)[:200]}") from None


def _fits(name: str, entry: Entry, study: Study, steps: int) -> bool:
    kind = Answers if name in map(after_match, range(steps)) else _KINDS.get(name, object)
    if not isinstance(entry, kind):
        return False
    if isinstance(entry, Consented):
        return entry.text == study.design.consent_hash
    return not isinstance(entry, Begun) or entry.step < steps


def _rules_hash(study: Study, match: ScheduledMatch) -> str:
    if match.rules == study.design.rules:
        return study.rules_hash  # as frozen, even if those rules are not installed here
    return rules_hash(study.game, rule_numbers(study.game, match.rules))
