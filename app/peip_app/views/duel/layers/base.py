"""What every layer is, and the marks that several of them make."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TypeVarTuple, cast

from peip.scene import Colour, Mark, Sprite, Text
from peip_app.views.duel.moment import Moment
from peip_assets.geometry import BUBBLE_RADIUS, ICON_SIZE
from peip_assets.palette import Owner
from peip_games.duel.rules import Observation

SIDES: dict[bool, Owner] = {True: "mine", False: "theirs"}  # in the names of sprites
Arguments = TypeVarTuple("Arguments")


class Layer(ABC):
    """Only `see` may change what a layer will show, so the frame rate never alters the picture."""

    def see(self, seen: Observation) -> None:  # noqa: B027
        """Note whatever has to outlast this observation for a moment."""

    @abstractmethod
    def marks(self, now: Moment) -> Iterator[Mark]: ...


def cached(make: Callable[[*Arguments], Iterable[Mark]]) -> Callable[[*Arguments], Iterable[Mark]]:
    """For marks that seldom change: a server makes thousands of scenes a second."""

    def marks(*arguments: *Arguments) -> tuple[Mark, ...]:
        return tuple(make(*arguments))

    return cast(Callable[[*Arguments], Iterable[Mark]], lru_cache(maxsize=16)(marks))


def fading(age: float, life: float, fade: float) -> float:
    """An opacity that holds at 1, then falls to 0 over the last `fade` ticks of a life."""
    return 0 if age >= life else 1 if age <= life - fade else (life - age) / fade


def icon(name: str, x: float, y: float, size: float, colour: Colour, opacity: float = 1) -> Sprite:
    return Sprite(f"icon-{name}", x, y, opacity, size / ICON_SIZE, colour)


def bubble(x: float, y: float, radius: float, colour: Colour, opacity: float) -> Sprite:
    return Sprite("bubble", x, y, opacity, radius / BUBBLE_RADIUS, colour)


def label(words: str, x: float, y: float, size: float, colour: Colour, opacity: float = 1) -> Text:
    return Text(words, x, y, size, colour, opacity=opacity, outlined=True)
