"""The banks and the clock, on the top wall."""

from collections.abc import Iterator
from math import ceil, inf

from peip.scene import Box, Glow, Mark, Sprite, Text
from peip_app.views.duel.layers.base import Layer, cached, fading
from peip_app.views.duel.moment import Moment
from peip_assets.palette import BAD, LINE, PANEL, TEXT, WHITE, Owner, mix, side
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import TICK_RATE, TILE, WIDTH

_FLASH_TICKS = 50
_LAST_SECONDS = 10
_FIGURE_GAP = 13
_MIDDLE, _ROW = WIDTH / 2, TILE / 2


class Score(Layer):
    def __init__(self, ours: tuple[Owner, ...]) -> None:
        theirs: tuple[Owner, ...] = ("theirs",)
        self._figures = {True: ours, False: theirs * len(ours)}
        self._banks: dict[bool, int] = {}  # by whether it is mine
        self._changed_at = {True: -inf, False: -inf}
        self._clock, self._bank = cached(_clock), cached(_bank)

    def see(self, seen: Observation) -> None:
        for mine, bank in (True, seen.bank), (False, seen.enemy_bank):
            if self._banks.get(mine, bank) != bank:
                self._changed_at[mine] = seen.tick
            self._banks[mine] = bank

    def marks(self, now: Moment) -> Iterator[Mark]:
        seconds = ceil(max(now.rules.numbers.match_ticks - now.seen.tick, 0) / TICK_RATE)
        yield from self._clock(seconds)
        for mine in True, False:
            age = min(now.tick - self._changed_at[mine], _FLASH_TICKS)
            yield from self._bank(mine, self._banks[mine], age, self._figures[mine])


def _clock(seconds: int) -> Iterator[Mark]:
    yield Box((_MIDDLE - 102, 1, 204, TILE - 1), PANEL, edge=LINE)
    clock = f"{seconds // 60}:{seconds % 60:02}"
    yield Text(clock, _MIDDLE, _ROW + 1, 23, BAD if seconds <= _LAST_SECONDS else TEXT)


def _bank(mine: bool, count: int, age: float, figures: tuple[Owner, ...]) -> Iterator[Mark]:
    outward = -1 if mine else 1
    x = _MIDDLE + outward * 54
    if flash := fading(age, _FLASH_TICKS, _FLASH_TICKS):
        yield Glow(x, _ROW, 36, side(mine), flash)
    colour = mix(side(mine), WHITE, 0.7) if flash > 1 / 2 else side(mine)
    yield Text(str(count), x, _ROW + 1, 29, colour)
    for index, owner in reversed([*enumerate(figures)]):
        aside = 85 + _FIGURE_GAP * (index - (len(figures) - 1) / 2)
        yield Sprite(f"duelist-{owner}-s-still", _MIDDLE + outward * aside, _ROW + 2, scale=0.66)
