"""Find out whether a game repeats: whether one seed and the same moves give the same episode."""

from time import perf_counter
from typing import Any

from msgspec import Struct

from peip.chance import Stream
from peip.outside.engine import Engine, Step
from peip.outside.episode import Episode
from peip.outside.game import OutsideGame
from peip.outside.packing import fingerprint
from peip.outside.running import Recipe

_SEEDS = 1, 2
_MOST_STEPS = 300
_SECONDS = 0.5  # for each seed


class _Trial(Struct):
    moves: list[dict[int, Any]]
    steps: list[bytes]  # a fingerprint of each


def repeats(game: OutsideGame) -> bool:
    """A second process plays the episodes of the first, in the other order and with no drawing.

    So it also catches a game that carries something over a reset, or that looking changes.
    """
    if (declared := game.definition.settings.repeats) is not None:
        return declared
    assert isinstance(game.engines, Recipe)
    trials = {seed: _watched(game, seed) for seed in _SEEDS}
    other = game.engines.new_engine()
    try:
        return all(_gives_the_same(other, seed, trials[seed]) for seed in reversed(_SEEDS))
    finally:
        other.stop()


def _watched(game: OutsideGame, seed: int) -> _Trial:
    episode = Episode(game.definition, game.engines, seed, _MOST_STEPS)
    chance, deadline = Stream(str(seed), "trial"), perf_counter() + _SECONDS
    steps = [_fingerprint(episode.step)]
    while episode.acting and perf_counter() < deadline:
        game.shown_to_person(episode, episode.acting[0])
        episode.advance({seat: episode.random_move(seat, chance) for seat in episode.acting})
        steps.append(_fingerprint(episode.step))
    episode.release()
    return _Trial(episode.moves, steps)


def _gives_the_same(engine: Engine, seed: int, trial: _Trial) -> bool:
    if _fingerprint(engine.reset(seed)) != trial.steps[0]:
        return False
    later = zip(trial.moves, trial.steps[1:], strict=True)
    return all(_fingerprint(engine.step(moves)) == step for moves, step in later)


def _fingerprint(step: Step) -> bytes:
    return fingerprint([step.scores, [step.told[seat] for seat in step.acting]])
