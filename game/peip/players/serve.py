"""The child's end of the protocol, for a Python agent."""

import os
import sys
import traceback
from typing import IO, Any

import msgspec
from msgspec.structs import asdict

from peip.agent import Agent, Briefing, Description, Thought
from peip.encoding import encode
from peip.errors import BadInput
from peip.outside.names import ANY_OUTSIDE_GAME
from peip.plain import listed
from peip.players.policy import as_agent
from peip.players.protocol import End, Farewell, Observe, Ready, Start, line
from peip.registry import load_game
from peip.user_modules import load_module


def serve(game: Any, agent: Agent, requests: IO[bytes], replies: IO[bytes]) -> None:
    """Of the game it needs only the types of its rules and observations."""
    rules, rules_text, seen = None, "", game.observation_type
    kinds: Any = Start[game.rules_type] | Observe[seen] | End[seen]  # type: ignore[valid-type]
    decode = msgspec.json.Decoder(kinds).decode
    for request in requests:  # ends when the referee does, however it does
        message = decode(request)
        if isinstance(message, Observe):
            if (text := message.text) is not None:
                rules_text = message.rules_text or rules_text
                told = Description(rules=rules_text, text=text, picture=message.picture)
                agent.see_description(told)
            action = agent.act(message.observation.from_wire(rules))
            replies.write(_reply(message.tick, action, agent.thought()))
        elif isinstance(message, Start):
            rules = message.rules
            agent.start(msgspec.convert(message, Briefing, from_attributes=True))
            taught = bool(agent.privileged_teacher), str(agent.training)
            ready = Ready(
                str(agent.version), *taught, sorted(agent.needs), listed(agent.described_as)
            )
            replies.write(line(ready))
        else:
            if message.observation is not None:
                agent.see_last(message.observation.from_wire(rules))
            replies.write(line(Farewell(agent.end(message.score))))
        replies.flush()


def _reply(tick: int, action: object, thought: Thought | None) -> bytes:
    try:
        encode(action)
    except (TypeError, ValueError, RecursionError):
        action = ascii(action)[:80]  # to be rejected, not to crash
    return line({"tick": tick, "action": action, **(asdict(thought) if thought else {})})


def main(game_name: str, source: str, name: str, folder: str) -> None:
    # The protocol keeps the real pipes to itself, so whatever the agent prints goes to its log.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    game = _outside_game() if game_name == ANY_OUTSIDE_GAME else load_game(game_name)
    try:
        serve(game, _agent(getattr(load_module(source, folder), name)), requests, replies)
    except Exception as error:
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [frame for frame in report.stack if not _is_ours(frame.filename)]
        sys.exit("".join(report.format()).rstrip())


def _agent(given: object) -> Agent:
    try:
        return as_agent(given)
    except BadInput as error:
        sys.exit(str(error))


def _outside_game() -> type:
    """The agent's process is not told its arguments, and never loads its library or code."""
    from peip.outside.game import OutsideGame

    return OutsideGame


def _is_ours(filename: str) -> bool:
    ours = __file__, load_module.__code__.co_filename, as_agent.__code__.co_filename
    return filename in ours or filename.startswith("<frozen importlib")


if __name__ == "__main__":
    main(*sys.argv[1:])
