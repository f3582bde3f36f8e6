"""The same seed as a stored match, played by the game's solver."""

from peip.chance import Seed
from peip.errors import BadInput
from peip.lineup import Lineup, play_headless
from peip.profiles.loading import load_profile
from peip.records.playback import game_of_replay
from peip.records.replay import Replay
from peip.records.verification import verify
from peip.referee.seating import rule_numbers


class NoWinFound(BadInput):
    pass


def solution(replay: Replay) -> Replay:
    game = game_of_replay(replay)
    if (solver := game.instruments().solver) is None:
        raise BadInput(f"{game.name} has no solver")
    # A game that is waiting is a replay too, and its solution would give away its future.
    if mismatch := verify(replay, game).mismatch:
        raise BadInput(f"the solver takes only a finished match that verifies, but {mismatch}")
    agent, profile = solver
    seed, numbers = Seed.of(replay.result.seed), rule_numbers(game, replay.numbers)
    solved = play_headless(
        Lineup.of(game, [agent], [load_profile(profile, game=game)]), seed, numbers
    )
    if not game.instruments().won([solved.result.seats[0].score], 0):
        raise NoWinFound("the solver found no win on this seed")
    return solved
