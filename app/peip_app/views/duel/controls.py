"""Turn presses and releases into the actions that an agent would send."""

from collections import deque
from math import floor

from peip.view import Control, Input, Pointer, Press, Release
from peip_app.translation import tr
from peip_app.views.duel.layers.hud import HUD_HEIGHT
from peip_games.duel.rules import Action, Cast, Move, Observation
from peip_games.duel.rules.actions import ABILITIES, Ability
from peip_games.duel.rules.geometry import DIRECTIONS, HEIGHT, WIDTH, Direction, Point
from peip_games.duel.rules.observation import Me

CONTROLS = (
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
    def __init__(self) -> None:
        self.pointer: Point | None = None  # in the view's units; it may be off the map
        self._me: Me | None = None
        self._held: list[str] = []  # in the order pressed
        self._unsent: list[str] = []  # pressed since the last chance to move, even if let go
        self._sent: Direction = "stop"
        self._casts: deque[Cast] = deque()

    def see(self, seen: Observation) -> None:
        self._me = seen.me
        if seen.rejected:
            # It may have been a move that was refused, which would leave the duelist walking on.
            self._sent = seen.me.heading

    def handle(self, event: Input) -> None:
        match event:
            case Press(control):
                self._press(control)
            case Release(control):
                self._held = _without(self._held, control)
            case Pointer(x, y):
                x, y = x * WIDTH, y * (HEIGHT + HUD_HEIGHT)
                self.pointer = Point(floor(x + _ROUNDING_SLACK), floor(y + _ROUNDING_SLACK))

    def next_action(self) -> Action | None:
        if self._casts and not self._nearly_ready(self._casts[0].ability):
            return self._casts.popleft()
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
        elif control in ABILITIES and len(self._casts) < QUEUE_LIMIT:
            aim = self.pointer or _MIDDLE
            x, y = min(max(aim.x, 0), WIDTH - 1), min(max(aim.y, 0), HEIGHT - 1)
            self._casts.append(Cast(control, x, y))

    def _nearly_ready(self, ability: Ability) -> bool:
        if (me := self._me) is None:
            return False
        busy = {"bolt": me.windup, "blink": me.rooted}.get(ability, 0)
        wait: int = max(getattr(me.cooldowns, ability), me.respawn, busy)
        return 0 < wait <= EARLY_TICKS


def _without(keys: list[str], control: str) -> list[str]:
    return [key for key in keys if key != control]


def _latest(keys: list[str], axis: dict[str, int]) -> int:
    return next((axis[key] for key in reversed(keys) if key in axis), 0)
