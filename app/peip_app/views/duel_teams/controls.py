"""The duel's controls, and two ways to signal: a key for each sign, and a wheel."""

from math import atan2, hypot, tau

from peip.scene import Size
from peip.view import Control, Input, Press, Release
from peip_app.translation import tr
from peip_app.views.duel import controls as duel
from peip_app.views.duel_teams.sight import in_team
from peip_app.views.duel_teams.signs import WORDS
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import Point
from peip_games.duel_teams.rules import SIGNS, Sign, Signal

CONTROLS = (
    *duel.CONTROLS,
    *(
        Control(sign, tr("Signal: {sign}", sign=WORDS[sign]), (str(key),))
        for key, sign in enumerate(SIGNS, start=1)
    ),
    Control("wheel", tr("Signal wheel"), ("F", "Middle click")),
)
DEAD_ZONE = 14  # let go nearer than this to where it opened, and the wheel sends nothing
BEARINGS = {sign: index / len(SIGNS) - 1 / 4 for index, sign in enumerate(SIGNS)}  # in turns


class TeamControls(duel.Controls):
    def __init__(self, size: Size) -> None:
        super().__init__(size)
        self.wheel: Point | None = None  # while it is open: the place that it will signal
        self.used_wheel = False
        self._opened_at: Point | None = None  # the same, unless the pointer was off the map

    @property
    def chosen(self) -> Sign | None:
        """The sign toward which the pointer has moved since the wheel opened."""
        if not (self.wheel and self.pointer and self._opened_at):
            return None
        dx, dy = self.pointer.x - self._opened_at.x, self.pointer.y - self._opened_at.y
        if hypot(dx, dy) < DEAD_ZONE:
            return None
        return SIGNS[round(atan2(dx, -dy) / tau * len(SIGNS)) % len(SIGNS)]

    def see(self, seen: Observation) -> None:
        super().see(seen)
        self._waits["signal"] = in_team(seen).signal_cooldown

    def handle(self, event: Input) -> None:
        match event:
            case Press("wheel"):
                self.wheel = self._aim()
                self._opened_at = self.pointer or self.wheel
            case Release("wheel"):
                if self.wheel and (sign := self.chosen):
                    self._signal(sign, self.wheel)
                    self.used_wheel = True
                self.wheel = None
            case Press(control) if control in SIGNS:
                self._signal(control, self.wheel or self._aim())
                self.wheel = None
            case _:
                super().handle(event)

    def _signal(self, sign: Sign, place: Point) -> None:
        self._queue("signal", Signal(sign, place.x, place.y))
