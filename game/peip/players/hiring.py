"""From the text that names an AGENT to a player. No code of an outside agent runs in here."""

import os
import re
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from peip import command_lines
from peip.agent import Limits
from peip.encoding import digest
from peip.errors import BadInput, printable, quoted, unknown
from peip.game import AnyGame
from peip.home import data_folder
from peip.models.player import ModelPlayer
from peip.models.settings import ModelSettings
from peip.players.agent_file import ClockedAgent, is_agent_file, path_of, settings_of
from peip.players.child import ChildAgent
from peip.players.confinement import why_unavailable
from peip.players.launch import STANDARD_RAM_MB, Launch
from peip.players.local import LocalAgent, identity_of
from peip.players.own_files import version_of
from peip.referee.player import Identity, Isolation, Player
from peip.registry import (
    agent_entry,
    built_in_agents,
    family,
    full_name,
    load_agent,
    load_game,
    registered,
)
from peip.textfile import first_bytes

_LONGEST_NAME = 200
_MOST_BYTES_READ = 16 * 1024 * 1024
# Windows keeps programs in no `bin`, so there an interpreter is known by its name.
_INTERPRETER = re.compile(
    r"(pyw?|pythonw?|pypy|uv|node|deno|bun|javaw?|dotnet|ruby|perl|julia|rscript|lua|pwsh"
    r"|powershell|cmd|bash)[\d.]*\.exe",
    re.IGNORECASE,
)


class _Program(Struct, frozen=True):
    command: list[str]
    version: str = ""  # until it gives its own
    folder: Path | None = None
    first_version: str | None = None  # as release 0.1 gave it, by the script alone


def hire(
    game: str | AnyGame,
    agent: str,
    limits: Limits,
    isolation: Isolation | None = None,
    live: bool = False,
) -> Player:
    """This starts nothing. `live`, no program is in-process, or it would stall a screen."""
    name, settings = printable(agent, _LONGEST_NAME), settings_of(agent)
    if isinstance(settings, ModelSettings):
        return ModelPlayer(name, load_game(game) if isinstance(game, str) else game, settings)
    make = hire_child if live else _hire_program
    registered_as = game if isinstance(game, str) else full_name(game)
    if settings is None:
        return make(registered_as, agent, limits, isolation)
    try:
        player = make(registered_as, _program_in(agent, settings), limits, isolation)
    except BadInput as error:
        raise BadInput(f"{agent}: {error}") from None
    return _on_its_clock(player, name, settings)


def _hire_program(game: str, agent: str, limits: Limits, isolation: Isolation | None) -> Player:
    """By default a built-in agent is in-process, and any other as confined as it can be."""
    built_in = agent in built_in_agents(game)
    if isolation == "in-process" or (built_in and isolation is None):
        if not built_in:
            raise BadInput(f"{quoted(agent)} is not built in, so it cannot run in-process")
        return LocalAgent(agent, load_agent(game, agent)())
    return hire_child(game, agent, limits, isolation)


def _on_its_clock(player: Player, name: str, file: ClockedAgent) -> Player:
    suffix = f"+{digest(replace(file, agent=''))[:8]}"
    player.identity = replace(
        player.identity,
        name=name,
        version=player.identity.version + suffix,
        clock=file.clock,
        interval_ms=file.interval_ms,
    )
    if isinstance(player, ChildAgent):
        player.version_suffix, player.patience = suffix, file.patience or player.patience
    return player


def _program_in(agent_file: str, file: ClockedAgent) -> str:
    return beside(file.agent, path_of(agent_file).parent)


def model_of(agent: str | None) -> ModelSettings | None:
    return settings if isinstance(settings := settings_of(agent or ""), ModelSettings) else None


def hire_child(
    game: str, agent: str, limits: Limits, isolation: Isolation | None = None
) -> ChildAgent:
    """Unless told otherwise, only an outside agent is confined."""
    if isolation == "confined" and (reason := why_unavailable()):
        raise BadInput(f"agents cannot be confined here: {reason}")
    if isolation is None:
        isolation = "process" if agent in built_in_agents(game) or why_unavailable() else "confined"
    program = _program(game, agent)
    name = printable(agent, _LONGEST_NAME)
    identity = Identity(name=name, version=program.version, kind="agent", isolation=isolation)
    if agent in built_in_agents(game):  # what it would say once started is known already
        identity = replace(identity_of(agent, load_agent(game, agent)), isolation=isolation)
    return ChildAgent(
        identity,
        Launch(
            command=program.command,
            own_folders=[str(each) for each in (program.folder, game_folder(game)) if each],
            confine=isolation == "confined",
            tools=list(limits.tool_limit or ()),
            ram_mb=limits.ram_limit or STANDARD_RAM_MB,
            data_folder=str(data_folder()),
            referee=os.getpid(),
        ),
    )


def folder_of(game: str, agent: str) -> Path | None:
    """Where an agent's own files are."""
    if isinstance(file := settings_of(agent), ModelSettings):
        return None
    return _program(game, _program_in(agent, file) if file else agent).folder


def versions_of(game: str, agent: str) -> list[str]:
    """Its version, and then any other that release 0.1 gave it, by its script alone."""
    now = hire(game, agent, Limits()).identity.version
    first = None if settings_of(agent) else _program(game, agent).first_version
    return [now] if first is None or first == now else [now, first]


def beside(agent: str, folder: Path) -> str:
    """The same agent with the whole path of its script, if that is found from this folder."""

    def whole(word: str) -> str:
        path = os.path.join(folder, word)  # noqa: PTH118 (Path's checks raise on a long name)
        return os.path.abspath(path) if os.path.isfile(path) else word  # noqa: PTH100, PTH113

    if is_agent_file(agent):
        return whole(agent)
    if agent.startswith("cmd:"):
        with suppress(ValueError):
            words = command_lines.split(agent.removeprefix("cmd:"))
            return "cmd:" + command_lines.join(map(whole, words))
    source, colon, name = agent.rpartition(":")
    return whole(source) + colon + name if source.endswith(".py") else agent


def classes_in(path: Path) -> list[str]:
    """By its text alone: to import the file here would run it outside its confinement."""
    return _defined(b"class", _read(path, str(path)))


def _defined(keyword: bytes, text: bytes) -> list[str]:
    return [name.decode() for name in re.findall(rb"(?m)^%b +(\w+)" % keyword, text)]


def _program(game: str, agent: str) -> _Program:
    if "\0" in agent:
        raise BadInput(f"{quoted(agent)} is not the name of an agent")
    if agent.startswith("cmd:"):
        return _command_line(agent.removeprefix("cmd:"))
    source, _, name = agent.rpartition(":")
    if agent.endswith((".js", ".mjs")):
        command = command_lines.join(["node", agent])
        raise BadInput(f'{agent}: say what runs it, as in "cmd:{command}"')
    if agent.endswith(".py") or source.endswith(".py"):
        return _python_file(game, *((agent, "") if agent.endswith(".py") else (source, name)))
    if source:
        return _python_module(game, source, name)
    entry = agent_entry(game, agent)
    version = entry.dist.version if entry.dist else ""
    return _Program(_serve(game, entry.module, entry.attr), version, _installed_at(entry.module))


def game_folder(game: str) -> Path | None:
    entry = registered("peip.games").get(game)
    return _installed_at(entry.module) if entry else None


def _installed_at(module: str) -> Path | None:
    """An editable install can lie outside every folder on the path. This imports nothing."""
    found = find_spec(module.partition(".")[0])
    place = found and next(iter(found.submodule_search_locations or ()), found.origin)
    return Path(place) if place else None


def _serve(game: str, source: str, name: str, folder: Path | str = "") -> list[str]:
    module = "peip.players.serve"
    return [sys.executable, "-P", "-m", module, family(game), source, name, str(folder)]


def _python_file(game: str, source: str, name: str) -> _Program:
    path = Path(os.path.realpath(os.path.expanduser(source)))  # noqa: PTH111 (Path's can raise)
    text = _read(path, source)
    names = _defined(b"def", text) + _defined(b"class", text)
    if not name:
        example = f"{source}:{(names or ['Class'])[-1]}"
        raise BadInput(f'{source}: name the class or function too, as in "{example}"')
    if names and not re.search(rb"\b%b\b|import \*" % re.escape(os.fsencode(name)), text):
        raise BadInput(f"{source}: {unknown('class or function', name, names)}")
    return _of_script(_serve(game, str(path), name, path.parent), path, source)


def _python_module(game: str, module: str, name: str) -> _Program:
    top = module.partition(".")[0]
    if found := _in_current_folder(module):
        version = _version_of_module(module, found, Path.cwd())
        return _Program(_serve(game, module, name, Path.cwd()), version, Path.cwd(), "")
    if top.isidentifier() and top != "__main__" and (found := find_spec(top)):
        version = _version_of_module(module, found)
        return _Program(_serve(game, module, name), version, _installed_at(module), "")
    raise BadInput(f"no module {quoted(top)} is installed, or in the current folder")


def _version_of_module(
    module: str, top: ModuleSpec, folder: Path | None = None, arguments: Sequence[str] = ()
) -> str:
    """Its package counts whole, as if the command line had named it."""
    package = next(iter(top.submodule_search_locations or ()), None)
    files = [Path(top.origin or "")]
    if package:
        inner = Path(package, *module.split(".")[1:])
        files = [inner / "__init__.py", inner / "__main__.py", Path(f"{inner}.py")]
    for file in files:
        with suppress(OSError):
            if package:
                return version_of(file, folder or Path(package), [package, *arguments])
            return version_of(file, folder or file, arguments)
    return ""


def _in_current_folder(module: str) -> ModuleSpec | None:
    top = module.partition(".")[0]
    return PathFinder.find_spec(top, [str(Path.cwd())]) if top.isidentifier() else None


def _of_script(
    command: list[str], path: Path, shown: str, arguments: Sequence[str] = ()
) -> _Program:
    try:
        version = version_of(path, path.parent, arguments)
    except OSError as error:
        raise BadInput(f"{shown}: cannot read it: {error.strerror}") from None
    return _Program(command, version, path.parent, first_version=version.partition("+")[0])


def _command_line(text: str) -> _Program:
    try:
        words = [os.path.expanduser(word) for word in command_lines.split(text)]  # noqa: PTH111
    except ValueError as error:
        raise BadInput(f"cmd:{printable(text, _LONGEST_NAME)}: {str(error).lower()}") from None
    if not words:
        raise BadInput('cmd: needs a command line, as in "cmd:node agent.js"')
    if not shutil.which(words[0]):
        raise BadInput(f"cmd: no program {quoted(words[0])} is installed, or it is not executable")
    script = _script(words)
    program, after = _Program(words), len(words)
    if script is not None:
        after = words.index(script) + 1
        program = _of_script(words, Path(script).resolve(), script, words[after:])
    if "-m" in words[: after - 1]:  # as in `python -m bot`, where any file is a mere argument
        module, *arguments = words[words.index("-m") + 1 :]
        if found := _in_current_folder(module):
            version = _version_of_module(module, found, Path.cwd(), arguments)
            first = program.first_version or ""
            return replace(program, version=version or program.version, first_version=first)
    return program


def _script(words: list[str]) -> str | None:
    """The first file that an interpreter is given. Files after it are mere arguments."""
    for word in words:
        if os.path.isfile(word) and not _is_installed(word):  # noqa: PTH113 (Path's can raise)
            return word
        if re.fullmatch(r"([A-Za-z]:)?[\w./\\-]+\.(py|m?js)", word):
            raise BadInput(f"cmd: there is no file {quoted(word)}")
    return None


def _is_installed(word: str) -> bool:
    if _INTERPRETER.fullmatch(Path(word).name):
        return True
    return os.access(word, os.X_OK) and Path(word).parent.name in ("bin", "shims", "Scripts")


def _read(path: Path, shown: str) -> bytes:
    try:
        return first_bytes(path, _MOST_BYTES_READ)
    except OSError as error:
        raise BadInput(f"{shown}: cannot read it: {error.strerror}") from None
