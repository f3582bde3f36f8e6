"""Turn presses and releases into the actions that an agent would send."""

from collections import deque
from math import floor

from msgspec import Struct

from peip.scene import Size
from peip.view import Control, Input, Pointer, Press, Release
from peip_app.translation import tr
from peip_games.duel.rules import Cast, Move, Observation
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import DIRECTIONS, HEIGHT, WIDTH, Direction, Point

CONTROLS: tuple[Control, ...] = (
    Control("up", tr("Move up"), ("W", "Up")),
    Control("down", tr("Move down"), ("S", "Down")),
    Control("left", tr("Move left"), ("A", "Left")),
    Control("right", tr("Move right"), ("D", "Right")),
    Control("bolt", tr("Bolt"), ("Left click",)),
    Control("blink", tr("Blink"), ("Right click", "Space")),
    Control("snare", tr("Snare"), ("Q",)),
    Control("ward", tr("Ward"), ("E",)),
)
EARLY_TICKS = 9  # 150 ms: a press this early was meant for the moment that the ability is ready
QUEUE_LIMIT = 4

_EAST = {"left": -1, "right": 1}
_SOUTH = {"up": -1, "down": 1}
_MIDDLE = Point(WIDTH // 2, HEIGHT // 2)
_ROUNDING_SLACK = 1e-6  # a fraction that means a whole pixel must not fall just short of it


class Controls:
    def __init__(self, size: Size) -> None:
        self.pointer: Point | None = None  # in the view's units; it may be off the map
        self._size = size
        self._waits: dict[str, int] = {}  # ticks until each deed can be done
        self._held: list[str] = []  # in the order pressed
        self._unsent: list[str] = []  # pressed since the last chance to move, even if let go
        self._sent: Direction = "stop"
        self._deeds: deque[tuple[str, Struct]] = deque()  # each by its name in `_waits`

    def see(self, seen: Observation) -> None:
        me = seen.me
        busy = {"bolt": me.windup, "blink": me.rooted}
        for each in ABILITIES:
            self._waits[each] = max(getattr(me.cooldowns, each), me.respawn, busy.get(each, 0))
        if seen.rejected:
            # It may have been a move that was refused, which would leave the duelist walking on.
            self._sent = me.heading

    def handle(self, event: Input) -> None:
        match event:
            case Press(control):
                self._press(control)
            case Release(control):
                self._held = _without(self._held, control)
            case Pointer(x, y):
                x, y = x * self._size[0], y * self._size[1]
                self.pointer = Point(floor(x + _ROUNDING_SLACK), floor(y + _ROUNDING_SLACK))

    def next_action(self) -> Struct | None:
        if self._deeds and not 0 < self._waits.get(self._deeds[0][0], 0) <= EARLY_TICKS:
            return self._deeds.popleft()[1]
        keys, self._unsent = self._held + self._unsent, []
        wanted = DIRECTIONS[_latest(keys, _EAST), _latest(keys, _SOUTH)]
        if wanted == self._sent:
            return None
        self._sent = wanted
        return Move(wanted)

    def _press(self, control: str) -> None:
        if control in _EAST or control in _SOUTH:
            self._held = [*_without(self._held, control), control]
            self._unsent = [*_without(self._unsent, control), control]
        elif control in ABILITIES:
            aim = self._aim()
            self._queue(control, Cast(control, aim.x, aim.y))

    def _aim(self) -> Point:
        aim = self.pointer or _MIDDLE
        return Point(min(max(aim.x, 0), WIDTH - 1), min(max(aim.y, 0), HEIGHT - 1))

    def _queue(self, name: str, deed: Struct) -> None:
        if len(self._deeds) < QUEUE_LIMIT:
            self._deeds.append((name, deed))


def _without(keys: list[str], control: str) -> list[str]:
    return [key for key in keys if key != control]


def _latest(keys: list[str], axis: dict[str, int]) -> int:
    return next((axis[key] for key in reversed(keys) if key in axis), 0)
