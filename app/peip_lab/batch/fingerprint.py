"""A hash of the code that plays, so that a match that is kept never stands in for changed code."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

import peip
from peip.agent import Limits
from peip.encoding import digest
from peip.home import data_folder
from peip.players.hiring import folder_of, game_folder, hire
from peip.registry import built_in_agents
from peip_lab.batch.series import Audit, Work
from peip_lab.reports.folder import MANIFEST

_NEVER_READ = (".pyc", ".html", ".csv", ".svg", ".pdf", ".png", ".log", ".md", ".txt", ".sqlite")
_MOST_FILES = 3000
_MOST_BYTES = 1 << 20  # a larger file is known by its size and time


def key_of(work: Work) -> str:
    agents = [_of_agent(work.game, name) for name in _agents_in(work)]
    return digest([work, of_the_arena(work.game), agents])


def of_the_programs(work: Work) -> dict[str, str | None]:
    """What a worker's copy of each agent must match.

    Of an outside agent that is its main file: its folder may hold other things on other machines.
    """
    return {
        name: _of_agent(work.game, name)
        if name in built_in_agents(work.game)
        else hire(work.game, name, Limits()).identity.version
        for name in _agents_in(work)
    }


@cache
def of_the_arena(game: str) -> str:
    folders = Path(peip.__file__).parent, Path(__file__).parent, game_folder(game)
    return digest([_of_files(folder) for folder in folders if folder])


def forget() -> None:
    """Agents' files may have been edited since the last run in this process."""
    _of_agent.cache_clear()
    _of_files.cache_clear()


def _agents_in(work: Work) -> list[str]:
    names = () if isinstance(work, Audit) else (work.agent, work.opponent, work.driver)
    return [name for name in names if name]


@cache
def _of_agent(game: str, agent: str) -> str | None:
    folder = folder_of(game, agent)
    return _of_files(folder) if folder else None


@cache
def _of_files(place: Path) -> str:
    hashed = hashlib.sha256()
    for path in islice(_files_in(place), _MOST_FILES):
        with suppress(OSError):
            size, time = (stat := path.stat()).st_size, stat.st_mtime_ns
            content = path.read_bytes() if size <= _MOST_BYTES else f"{size} {time}".encode()
            hashed.update(content and os.fsencode(path.name) + content.replace(b"\r\n", b"\n"))
    return hashed.hexdigest()


def _files_in(place: Path) -> Iterator[Path]:
    if place.is_file():
        yield place
    for parent, folders, names in os.walk(place):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith((".", "__", "node_modules"))
            and Path(parent, name) != data_folder()
            and not os.path.lexists(Path(parent, name, MANIFEST))  # a report
        )
        paths = (Path(parent, name) for name in sorted(names) if not name.endswith(_NEVER_READ))
        yield from filter(Path.is_file, paths)
