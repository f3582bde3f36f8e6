"""The banks and the clock, on the top wall."""

from math import ceil, inf

from peip_app.views.duel.layers.base import Layer, Setting, fading
from peip_app.views.duel.scene import Scene
from peip_app.views.pen import Pen
from peip_assets import figures
from peip_assets.palette import BAD, LINE, PANEL, TEXT, WHITE, mix, side
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import STEPS, TICK_RATE, TILE, WIDTH

_FLASH_TICKS = 50
_LAST_SECONDS = 10
_MIDDLE, _ROW = WIDTH / 2, TILE / 2


class Score(Layer):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._banks: dict[bool, int] = {}  # by whether it is mine
        self._changed_at = {True: -inf, False: -inf}

    def see(self, seen: Observation) -> None:
        for mine, bank in (True, seen.bank), (False, seen.enemy_bank):
            if self._banks.get(mine, bank) != bank:
                self._changed_at[mine] = seen.tick
            self._banks[mine] = bank

    def draw(self, pen: Pen, scene: Scene) -> None:
        pen.plate(_MIDDLE, _ROW, 204, TILE - 1, PANEL, LINE)
        seconds = ceil(max(self.numbers.match_ticks - scene.seen.tick, 0) / TICK_RATE)
        clock = f"{seconds // 60}:{seconds % 60:02}"
        pen.write(clock, _MIDDLE, _ROW + 1, 23, BAD if seconds <= _LAST_SECONDS else TEXT)
        for mine, outward in (True, -1), (False, 1):
            x = _MIDDLE + outward * 54
            if flash := fading(scene.tick - self._changed_at[mine], _FLASH_TICKS, _FLASH_TICKS):
                pen.glow(x, _ROW, 36, side(mine), flash)
            colour = mix(side(mine), WHITE, 0.7) if flash > 1 / 2 else side(mine)
            pen.write(str(self._banks[mine]), x, _ROW + 1, 29, colour)
            figure = figures.duelist(mine, STEPS["s"], 0, pen.scale * 0.66)
            pen.stamp(figure, _MIDDLE + outward * 85, _ROW + 2)
