"""Reads a replay from its standard input, and writes how the solver did on the same seed."""

import sys

import msgspec

from peip.encoding import encode
from peip.errors import BadInput
from peip.records.replay import Replay
from peip_lab.live.solver import Attempt, NoWinFound, solution


def attempt(replay: Replay) -> Attempt:
    try:
        return Attempt(won=solution(replay))
    except NoWinFound:
        return Attempt()
    except BadInput as error:
        return Attempt(problem=str(error))


if __name__ == "__main__":
    played = msgspec.json.decode(sys.stdin.buffer.read(), type=Replay)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # a game's own prints are no answer
    answers.write(encode(attempt(played)))
