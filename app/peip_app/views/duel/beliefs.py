"""The places in an agent's belief. It may report anything at all, so each is checked."""

from collections.abc import Iterator

from peip import Thought
from peip_games.duel.rules.geometry import HEIGHT, WIDTH


def places(thought: Thought, name: str) -> Iterator[tuple[float, float, float]]:
    """Those that are on the map, each with its probability."""
    for value, odds in thought.belief.get(name, ()):
        on_the_map = (
            isinstance(value, tuple)
            and len(value) == 2
            and 0 <= value[0] < WIDTH
            and 0 <= value[1] < HEIGHT
        )
        if on_the_map and 0 < odds <= 1:
            yield value[0], value[1], odds  # type: ignore[index,misc]
