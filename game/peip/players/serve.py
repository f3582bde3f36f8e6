"""The child's end of the protocol, for a Python agent."""

import os
import sys
import traceback
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import IO, Any

import msgspec
from msgspec.structs import asdict

from peip.agent import Agent, Briefing, Thought
from peip.encoding import encode
from peip.game import AnyGame
from peip.players.protocol import End, Farewell, Observe, Ready, Start, line
from peip.registry import load_game


def serve(game: AnyGame, agent: Agent, requests: IO[bytes], replies: IO[bytes]) -> None:
    seen = game.observation_type
    kinds: Any = Start[game.rules_type] | Observe[seen] | End[seen]  # type: ignore[name-defined, valid-type]
    decode = msgspec.json.Decoder(kinds).decode
    for request in requests:  # ends when the referee does, however it does
        message = decode(request)
        if isinstance(message, Observe):
            replies.write(_reply(message.tick, agent.act(message.observation), agent.thought()))
        elif isinstance(message, Start):
            agent.start(msgspec.convert(message, Briefing, from_attributes=True))
            taught = bool(agent.privileged_teacher), str(agent.training)
            ready = Ready(str(agent.version), *taught, sorted(agent.needs))
            replies.write(line(ready))
        else:
            if message.observation is not None:
                agent.see_last(message.observation)
            replies.write(line(Farewell(agent.end(message.score))))
        replies.flush()


def _reply(tick: int, action: object, thought: Thought | None) -> bytes:
    try:
        encode(action)
    except (TypeError, ValueError, RecursionError):
        action = ascii(action)[:80]  # to be rejected, not to crash
    return line({"tick": tick, "action": action, **(asdict(thought) if thought else {})})


class _UnlistedFolder:
    """Finds modules by name in a folder that confinement does not let the usual finder list."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        candidates = self._folder / name / "__init__.py", self._folder / f"{name}.py"
        found = [file for file in candidates if path is None and file.is_file()]
        return spec_from_file_location(name, found[0]) if found else None


def _load(source: str, folder: str) -> ModuleType:
    if folder:
        sys.path.insert(0, folder)
        sys.meta_path.append(_UnlistedFolder(Path(folder)))
    if not source.endswith(".py"):
        return import_module(source)
    stem = Path(source).stem
    taken = stem in sys.modules or stem in sys.stdlib_module_names
    spec = spec_from_file_location(f"{stem}_agent" if taken else stem, source)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def main(game_name: str, source: str, name: str, folder: str) -> None:
    # The protocol keeps the real pipes to itself, so whatever the agent prints goes to its log.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    game = load_game(game_name)
    try:
        agent = getattr(_load(source, folder), name)()
        if not isinstance(agent, Agent):
            sys.exit(f"{name} must be a subclass of peip.Agent")
        serve(game, agent, requests, replies)
    except Exception as error:
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [frame for frame in report.stack if not _is_ours(frame.filename)]
        sys.exit("".join(report.format()).rstrip())


def _is_ours(filename: str) -> bool:
    return filename == __file__ or filename.startswith("<frozen importlib")


if __name__ == "__main__":
    main(*sys.argv[1:])
