"""The places in an agent's belief. It may report anything at all, so each is checked."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from math import dist
from operator import itemgetter
from typing import NamedTuple

from peip import Thought
from peip_assets.geometry import Place
from peip_games.duel.rules.geometry import HEIGHT, TILE, WIDTH

NEAR = 3 * TILE
_MOST_TRIED = 40


class Guess(NamedTuple):
    place: Place
    odds: float  # that the opponent is near it


def places(thought: Thought, name: str) -> Iterator[tuple[float, float, float]]:
    """Those that are on the map, each with its probability."""
    for value, odds in thought.belief.get(name, ()):
        match value:
            case tuple((x, y)) if 0 <= x < WIDTH and 0 <= y < HEIGHT and 0 < odds <= 1:
                yield x, y, odds


def share_near(thought: Thought, centres: Sequence[Place]) -> float:
    """How much of its belief about the opponent lies near any of these."""
    believed = list(places(thought, "position"))
    near = (odds for *place, odds in believed if any(dist(place, c) <= NEAR for c in centres))
    return sum(near) / max(1, sum(odds for *_, odds in believed))


def best_guess(thought: Thought) -> Guess | None:
    """The place that has the most of its belief near it."""
    likeliest = nlargest(_MOST_TRIED, places(thought, "position"), key=itemgetter(2))
    guesses = (Guess((x, y), share_near(thought, [(x, y)])) for x, y, _ in likeliest)
    # Of those that are as good, the likeliest itself, which lies in the middle of the rest.
    return max(guesses, key=lambda guess: round(guess.odds, 2), default=None)
