"""Stand-in matches for testing the own scale. They exist only in a test's own data folder."""

from msgspec.structs import replace

from peip.records.recording import record
from support.matches import HUMAN_LIKE, OPEN, play


def as_a_persons(
    score, synthetic=False, finished=True, opponent_profile=HUMAN_LIKE, who="person", quality=None
):
    replay = record(play(["idle", "scout"], [OPEN, opponent_profile]), "play", synthetic)
    mine, theirs = replay.result.seats
    status = "finished" if finished else "forfeit"
    mine = replace(mine, player=who, kind="person", score=score, status=status)
    return replace(replay, result=replace(replay.result, seats=[mine, theirs], quality=quality))
