"""A hash of the code that plays, so that a match that is kept never stands in for changed code."""

import hashlib
import os
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

import peip
from peip.agent import Limits
from peip.encoding import digest
from peip.outside.game import OutsideGame
from peip.outside.names import is_outside
from peip.players.agent_file import is_agent_file
from peip.players.hiring import folder_of, game_folder, hire, model_of
from peip.players.own_files import MOST_FILES, files_under
from peip.registry import built_in_agents, load_game
from peip_lab.batch.series import Audit, Work

_NEVER_READ = (".html", ".csv", ".svg", ".pdf", ".png", ".md", ".txt", ".sqlite")
_MOST_BYTES = 1 << 20  # a larger file is known by its size and time


def key_of(work: Work) -> str:
    agents = [_of_agent(work.game, name) for name in _agents_in(work)]
    return digest([work, of_the_arena(work.game), agents])


def of_the_programs(work: Work) -> dict[str, str | None]:
    """What a worker's copy of each agent must match.

    Of an outside agent that is its version: its folder may hold other things on other machines.
    """
    return {
        name: _of_agent(work.game, name)
        if name in built_in_agents(work.game)
        else hire(work.game, name, Limits()).identity.version
        for name in _agents_in(work)
    }


def of_the_arena(game: str) -> str:
    """Of an outside game, with its settings, its library's version and the user's own code."""
    if is_outside(game) and isinstance(loaded := load_game(game), OutsideGame):
        return digest([_of_our_code(game), loaded.definition.portable()])
    return _of_our_code(game)


@cache
def _of_our_code(game: str) -> str:
    folders = Path(peip.__file__).parent, Path(__file__).parent, game_folder(game)
    return digest([_of_files(folder) for folder in folders if folder])


def forget() -> None:
    """Agents' files may have been edited since the last run in this process."""
    _of_agent.cache_clear()
    _of_files.cache_clear()


def _agents_in(work: Work) -> list[str]:
    names = () if isinstance(work, Audit) else (*work.seated, work.driver)
    return [name for name in names if name]


@cache
def _of_agent(game: str, agent: str) -> str | None:
    if model := model_of(agent):
        return model.play_hash
    folder = folder_of(game, agent)
    # An outside agent's version adds the tables and texts that its code names.
    if not (folder or is_agent_file(agent)):
        return None
    return (_of_files(folder) if folder else "") + hire(game, agent, Limits()).identity.version


@cache
def _of_files(place: Path) -> str:
    hashed = hashlib.sha256()
    read = (path for path in files_under(place) if not path.name.endswith(_NEVER_READ))
    for path in islice(read, MOST_FILES):
        with suppress(OSError):
            size, time = (stat := path.stat()).st_size, stat.st_mtime_ns
            content = path.read_bytes() if size <= _MOST_BYTES else f"{size} {time}".encode()
            hashed.update(content and os.fsencode(path.name) + content.replace(b"\r\n", b"\n"))
    return hashed.hexdigest()
