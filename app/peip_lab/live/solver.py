"""The same seed as a stored match, played by the game's solver."""

from peip.chance import Seed
from peip.errors import BadInput
from peip.profiles.loading import load_profile
from peip.records.replay import Replay
from peip.records.verification import verify
from peip.referee.seating import rule_numbers
from peip.registry import load_game
from peip_lab.headless import play_headless


class NoWinFound(BadInput):
    pass


def solution(replay: Replay) -> Replay:
    game = load_game(replay.result.game)
    if (solver := game.instruments().solver) is None:
        raise BadInput(f"{game.name} has no solver")
    # A game that is waiting is a replay too, and its solution would give away its future.
    if mismatch := verify(replay, game).mismatch:
        raise BadInput(f"the solver takes only a finished match that verifies, but {mismatch}")
    agent, profile = solver
    seed, numbers = Seed.of(replay.result.seed), rule_numbers(game, replay.numbers)
    solved = play_headless(game, [agent], [load_profile(profile)], seed, numbers)
    if not game.instruments().won([solved.result.seats[0].score], 0):
        raise NoWinFound("the solver found no win on this seed")
    return solved
