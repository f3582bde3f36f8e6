"""The child's end of the protocol, for a Python agent: `python -m peip.players.serve GAME NAME`."""

import os
import sys
from typing import IO, Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from peip.agent import Agent, Briefing
from peip.game import AnyGame
from peip.players.protocol import line
from peip.registry import load_agent, load_game


class _Message(Struct):
    type: str
    observation: msgspec.Raw = msgspec.Raw()
    score: int | float = 0


def serve(game: AnyGame, agent: Agent, requests: IO[bytes], replies: IO[bytes]) -> None:
    def reply(message: dict[str, Any]) -> None:
        replies.write(line(message))
        replies.flush()

    read_message = msgspec.json.Decoder(_Message).decode
    read_observation = msgspec.json.Decoder(game.observation_type).decode
    for request in requests:  # ends when the referee does, however it does
        message = read_message(request)
        if message.type == "observe":
            seen = read_observation(message.observation)
            reply({"tick": seen.tick, "action": agent.act(seen)})
        elif message.type == "start":
            briefing = msgspec.json.decode(request, type=Briefing)
            agent.start(replace(briefing, rules=msgspec.convert(briefing.rules, game.rules_type)))
            reply({"type": "ready"})
        elif message.type == "end":
            agent.end(message.score)
            return


def main(game: str, name: str) -> None:
    # The protocol keeps the real output to itself, so whatever the agent prints goes to its log.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    serve(load_game(game), load_agent(game, name)(), sys.stdin.buffer, replies)


if __name__ == "__main__":
    main(*sys.argv[1:])
