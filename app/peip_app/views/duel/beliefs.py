"""The places in an agent's belief. It may report anything at all, so each is checked."""

from collections.abc import Iterator

from peip import Thought
from peip_games.duel.rules.geometry import HEIGHT, WIDTH


def places(thought: Thought, name: str) -> Iterator[tuple[float, float, float]]:
    """Those that are on the map, each with its probability."""
    for value, odds in thought.belief.get(name, ()):
        match value:
            case tuple((x, y)) if 0 <= x < WIDTH and 0 <= y < HEIGHT and 0 < odds <= 1:
                yield x, y, odds
