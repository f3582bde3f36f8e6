"""The truth of any game is what all of its seats would see."""

from collections.abc import Sequence

from peip import Observation
from peip.narrator import Narrator


class EverySeat(Observation, frozen=True):
    seats: tuple[Observation, ...]


class PlainNarrator(Narrator):
    def truth(self, revealed: Sequence[Observation]) -> EverySeat:
        return EverySeat(tuple(revealed), tick=revealed[0].tick)
