"""Hearths, snares, wards and loose embers. They shine by their own light, even in the fog."""

from collections.abc import Iterator

from peip.scene import Colour, Disc, Glow, Mark, Sprite
from peip_app.views.duel.layers.base import SIDES, Layer, bubble, icon, label
from peip_app.views.duel.moment import Moment
from peip_app.views.duel.owners import Owners
from peip_assets.geometry import FLAME_FRAMES, polar
from peip_assets.palette import AMBER, COLOURS, WHITE, mix, side
from peip_games.duel.rules.observation import Embers, Hearth

_TICKS_A_FLAME_FRAME = 4
_EMBER_LIGHT: Colour = (255, 24, 30)  # purer than the ember, as added light turns pale
_MOTES = 4
_MOTE_TICKS = 90
_COUNTABLE = 3  # a bigger heap has its number beside it


class Things(Layer):
    def __init__(self, owners: Owners) -> None:
        self._owners = owners

    def marks(self, now: Moment) -> Iterator[Mark]:
        seen, numbers = now.seen, now.rules.numbers
        yield from self._hearth(now, seen.hearth, mine=True)
        if seen.enemy_hearth:
            yield from self._hearth(now, seen.enemy_hearth, mine=False)
        for snare in seen.snares:
            if snare.armed:
                yield Glow(snare.x, snare.y, numbers.snare_radius, AMBER, 0.16, ring=True)
            yield Sprite("snare-armed" if snare.armed else "snare-unarmed", snare.x, snare.y)
        for ward, owner in self._owners.wards(seen):
            yield Glow(ward.x, ward.y - 8, 24, COLOURS[owner], 0.3 + 0.15 * now.pulse(80))
            yield Sprite(f"ward-{owner}", ward.x, ward.y)
        for heap in seen.embers:
            yield from _heap(now, heap)

    def _hearth(self, now: Moment, hearth: Hearth, mine: bool) -> Iterator[Mark]:
        x, y, colour, radius = hearth.x, hearth.y, side(mine), now.rules.numbers.hearth_radius
        yield Sprite(f"brazier-{SIDES[mine]}", x, y)
        if hearth.shielded is None:  # out of sight: the place is known, but not its state
            yield Glow(x, y, radius, colour, 0.2, ring=True)
            yield Sprite(f"flame-{SIDES[mine]}-0", x, y, opacity=0.45)
            return
        yield Glow(x, y, 56, colour, 0.34 + 0.06 * now.pulse(23))
        yield Glow(x, y, radius, colour, 0.4, ring=True)
        frame = int(now.tick / _TICKS_A_FLAME_FRAME) % FLAME_FRAMES
        yield Sprite(f"flame-{SIDES[mine]}-{frame}", x, y)
        pale = mix(colour, WHITE, 0.5)
        for mote in range(_MOTES):
            risen = (now.tick / _MOTE_TICKS + mote / _MOTES) % 1
            sway = 14 * (now.pulse(70, lag=mote * 0.37) - 0.5)
            yield Disc(x + sway, y - 14 - 26 * risen, 1, pale, 1 - risen)
        if hearth.shielded:
            yield bubble(x, y, radius, pale, 0.8 + 0.2 * now.pulse(60))
            yield icon("shield", x, y + radius - 8, 13, WHITE)


def _heap(now: Moment, heap: Embers) -> Iterator[Mark]:
    shown = min(heap.count, _COUNTABLE)
    yield Glow(heap.x, heap.y, 26 + 4 * shown, _EMBER_LIGHT, 0.45 + 0.2 * now.pulse(50))
    for index in range(shown):
        dx, dy = polar(6.5 if shown > 1 else 0, index / shown + (0.75 if shown % 2 else 0), 0.75)
        bob = 2.5 * now.pulse(70, lag=index / shown)
        yield Sprite("ember", heap.x + dx, heap.y + dy - bob)
    if heap.count > shown:
        yield label(str(heap.count), heap.x + 15, heap.y - 10, 19, WHITE)
