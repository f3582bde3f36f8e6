"""A learner in an outside game, which has spaces and rewards of its own."""

from typing import Any

import numpy as np
from gymnasium import Space

from peip.errors import BadInput
from peip.outside.adapters.gym_spaces import to_gym
from peip.outside.episode import Episode
from peip.outside.findings import Findings
from peip.outside.game import OutsideGame
from peip.outside.masks import action_mask
from peip.outside.messages import Seen
from peip.outside.packing import Packed
from peip.plain import plain_throughout
from peip.rl.learner import Info, Learner
from peip.rl.screen import Pixels


def for_training(game: OutsideGame) -> OutsideGame:
    """Episodes are not stored, so the game need be neither examined nor recorded."""
    unexamined = OutsideGame(game.definition, game.engines, Findings(repeats=True))
    unexamined.whole_name = game.whole_name
    return unexamined


class OutsideLearner(Learner):
    def __init__(self, episode: Episode, seat: int, drawn: bool) -> None:
        self._episode, self._seat = episode, seat
        self._spaces = episode.definition.seats[seat]
        self._observation: Any = None
        self._owed = 0.0
        if drawn:  # an episode that has been looked at keeps its last picture
            self.picture()

    def __getstate__(self) -> dict[str, Any]:
        definition = self._episode.definition
        if self._episode.acting and definition.settings.repeats is False:
            name = definition.source.name
            raise BadInput(f"{name} does not repeat, so an episode of it cannot be copied")
        return self.__dict__

    def spaces(self) -> tuple[Space[Any], Space[Any]]:
        return to_gym(self._spaces.observation), to_gym(self._spaces.action)

    def take_in(self, seen: Seen) -> None:
        self._owed += seen.reward
        if seen.observation is not None:
            self._observation = seen.observation

    def observation(self) -> Any:
        space = self._spaces.observation
        return space.restore(space.neutral() if self._observation is None else self._observation)

    def collect_reward(self, score: float) -> float:
        """Not from the score, since a difference of sums is rounded."""
        reward, self._owed = self._owed, 0.0
        return reward

    def info(self) -> Info:
        if not (seen := self.seen):
            return super().info()
        granted = {"game_info": seen.info, "game_ram": seen.ram, "rng_seed": seen.seed}
        return super().info() | {name: each for name, each in granted.items() if each is not None}

    def mask(self) -> Any:
        return action_mask(self._spaces.action, self.seen.legal_actions if self.due else None)

    def action(self, choice: Any) -> Any:
        if choice is None or not self.due:
            return None
        try:
            return self._spaces.action.action(plain_throughout(choice))
        except ValueError as error:
            raise BadInput(str(error)) from None

    def picture(self) -> Pixels:
        if not (picture := self._packed_picture()):
            definition = self._episode.definition
            why = definition.cannot_show or "it is shown as text"
            raise BadInput(f"{definition.source.name} has no picture, since {why}")
        layers = np.atleast_3d(picture.array())[..., :3]
        return np.broadcast_to(layers, (*layers.shape[:2], 3)).copy()

    def has_picture(self) -> bool:
        return self._packed_picture() is not None

    def has_left(self) -> bool:
        return self._episode.ending(self._seat) is not None

    def cut_short(self) -> bool:
        return bool(self.seen.truncated)

    def close(self) -> None:
        self._episode.release()

    def _packed_picture(self) -> Packed | None:
        episode = self._episode
        return None if episode.definition.cannot_show else episode.screen(self._seat).picture
