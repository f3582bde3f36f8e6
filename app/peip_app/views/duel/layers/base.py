"""What every layer is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from peip_app.views.duel.scene import Scene
from peip_app.views.pen import Pen
from peip_games.duel.rules import Observation, Rules


@dataclass(frozen=True)
class Setting:
    """What stays the same for a whole match."""

    rules: Rules
    seat: int
    captions: Mapping[str, str]


class Layer(ABC):
    """Only `see` may change what a layer will show, so the frame rate never alters the picture."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.numbers = setting.rules.numbers
        self.terrain = setting.rules.terrain

    def see(self, seen: Observation) -> None:  # noqa: B027
        """Note whatever has to outlast this observation for a moment."""

    @abstractmethod
    def draw(self, pen: Pen, scene: Scene) -> None: ...


def fading(age: float, life: float, fade: float) -> float:
    """An opacity that holds at 1, then falls to 0 over the last `fade` ticks of a life."""
    return min(max((life - age) / fade, 0), 1)
