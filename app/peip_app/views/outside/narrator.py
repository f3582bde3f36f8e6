"""An outside game has no picture of its whole truth, so onlookers follow the player to move."""

from collections.abc import Sequence

from peip.narrator import Narrator
from peip.outside.messages import Shown


class OutsideNarrator(Narrator):
    def truth(self, revealed: Sequence[Shown]) -> Shown:
        return next((shown for shown in revealed if shown.acting), revealed[0])
