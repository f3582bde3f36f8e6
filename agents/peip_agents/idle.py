"""The floor of every ladder."""

from peip import Agent


class Idle(Agent):
    """Does nothing at all."""

    version = "1"

    def act(self, seen: object) -> None:
        return None
