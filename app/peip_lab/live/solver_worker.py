"""Reads a replay as one line. The last line that it prints is the solver's win, or `null`."""

import sys

import msgspec

from peip.encoding import encode
from peip.records.replay import Replay
from peip_lab.batch.background import work_for_the_window
from peip_lab.live.solver import NoWinFound, solution


def answer(played: Replay) -> None:
    try:
        won = solution(played)
    except NoWinFound:
        won = None
    print(f"\n{encode(won).decode()}")  # on a line of its own, whatever the game has printed


if __name__ == "__main__":
    lost = msgspec.json.decode(sys.stdin.buffer.readline(), type=Replay)
    work_for_the_window(lambda: answer(lost))
