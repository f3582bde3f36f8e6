"""Find out whether a game repeats: whether one seed and the same moves give the same episode."""

from time import perf_counter
from typing import Any

from msgspec import Struct

from peip.chance import Stream
from peip.outside.engine import Engine, GameFailed
from peip.outside.episode import Episode
from peip.outside.game import OutsideGame
from peip.outside.running import Recipe

_MOST_SEEDS = 20
_MOST_STEPS = 300  # of one episode
_SECONDS = 1
_LEAST_STEPS, _SECONDS_IF_SLOW = 60, 8


class _Played(Struct):
    seed: int
    moves: list[dict[int, Any]]
    steps: list[bytes]  # a fingerprint of the reset, and of each step


class Trial:
    """A second process plays the episodes of the first, in the other order and with no drawing.

    So it also catches a game that carries something over a reset, or that looking changes.
    """

    def __init__(self, game: OutsideGame) -> None:
        self._game = game
        self._played: list[_Played] = []
        self._began = perf_counter()
        self.failed = False  # then `repeats` is of what came before the failure
        declared = game.definition.settings.repeats
        self.repeats = self._try() if declared is None else declared

    def _try(self) -> bool:
        recipe = self._game.engines
        assert isinstance(recipe, Recipe)
        try:
            while len(self._played) < _MOST_SEEDS and self._has_time:
                self._watch(seed=len(self._played))
        except GameFailed:
            self.failed = True
        other = recipe.new_engine()
        try:
            return all(_gives_the_same(other, each) for each in reversed(self._played))
        except GameFailed:
            return False
        finally:
            other.stop()

    @property
    def _has_time(self) -> bool:
        few = sum(len(each.moves) for each in self._played) < _LEAST_STEPS
        return perf_counter() < self._began + (_SECONDS_IF_SLOW if few else _SECONDS)

    def _watch(self, seed: int) -> None:
        game, chance = self._game, Stream(str(seed), "trial")
        episode = Episode(game.definition, game.engines, seed, _MOST_STEPS)
        self._played.append(played := _Played(seed, episode.moves, [episode.step.fingerprint()]))
        while episode.acting and self._has_time:
            game.shown_to_person(episode, episode.acting[0])
            episode.advance({seat: episode.random_move(seat, chance) for seat in episode.acting})
            played.steps.append(episode.step.fingerprint())
        episode.release()


def _gives_the_same(engine: Engine, played: _Played) -> bool:
    if engine.reset(played.seed).fingerprint() != played.steps[0]:
        return False
    later = zip(played.moves, played.steps[1:], strict=False)
    return all(engine.step(moves).fingerprint() == step for moves, step in later)
