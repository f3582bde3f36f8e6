"""The same seed as a stored match, played by the game's solver."""

from peip.chance import Seed
from peip.errors import BadInput
from peip.profiles.loading import load_profile
from peip.records.replay import Replay
from peip.referee.seating import rule_numbers
from peip.registry import load_game
from peip_lab.headless import play_headless


def solution(replay: Replay) -> Replay:
    game = load_game(replay.result.game)
    if (solver := game.instruments().solver) is None:
        raise BadInput(f"{game.name} has no solver")
    agent, profile = solver
    seed, numbers = Seed.of(replay.result.seed), rule_numbers(game, replay.numbers)
    return play_headless(game, [agent], [load_profile(profile)], seed, numbers)
