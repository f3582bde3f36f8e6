"""Hearths, snares, wards and loose embers. They shine by their own light, even in the fog."""

from peip_app.views.duel.layers.base import Layer
from peip_app.views.duel.scene import Scene
from peip_app.views.pen import Pen
from peip_assets import masks, props
from peip_assets.canvas import polar
from peip_assets.palette import AMBER, WHITE, Colour, mix, side
from peip_games.duel.rules.observation import Embers, Hearth

_TICKS_A_FLAME_FRAME = 4
_EMBER_LIGHT: Colour = (255, 24, 30)  # purer than the ember, as added light turns pale
_MOTES = 4
_MOTE_TICKS = 90
_COUNTABLE = 3  # a bigger heap has its number beside it


class Things(Layer):
    def draw(self, pen: Pen, scene: Scene) -> None:
        seen = scene.seen
        self._hearth(pen, scene, seen.hearth, mine=True)
        if seen.enemy_hearth:
            self._hearth(pen, scene, seen.enemy_hearth, mine=False)
        for snare in seen.snares:
            if snare.armed:
                pen.halo(snare.x, snare.y, self.numbers.snare_radius, AMBER, 0.16)
            pen.stamp(props.snare(snare.armed, pen.scale), snare.x, snare.y)
        for ward in seen.wards:
            pen.glow(ward.x, ward.y - 8, 24, side(ward.mine), 0.3 + 0.15 * scene.pulse(80))
            pen.stamp(props.ward(ward.mine, pen.scale), ward.x, ward.y)
        for heap in seen.embers:
            _heap(pen, scene, heap)

    def _hearth(self, pen: Pen, scene: Scene, hearth: Hearth, mine: bool) -> None:
        x, y, colour, radius = hearth.x, hearth.y, side(mine), self.numbers.hearth_radius
        pen.stamp(props.brazier(mine, pen.scale), x, y)
        if hearth.shielded is None:  # out of sight: the place is known, but not its state
            pen.halo(x, y, radius, colour, 0.2)
            pen.stamp(props.flame(mine, 0, pen.scale), x, y, opacity=0.45)
            return
        pen.glow(x, y, 56, colour, 0.34 + 0.06 * scene.pulse(23))
        pen.halo(x, y, radius, colour, 0.4)
        frame = int(scene.tick / _TICKS_A_FLAME_FRAME) % props.FLAME_FRAMES
        pen.stamp(props.flame(mine, frame, pen.scale), x, y)
        pale = mix(colour, WHITE, 0.5)
        for mote in range(_MOTES):
            risen = (scene.tick / _MOTE_TICKS + mote / _MOTES) % 1
            sway = 14 * (scene.pulse(70, lag=mote * 0.37) - 0.5)
            pen.dot(x + sway, y - 14 - 26 * risen, 1, pale, 1 - risen)
        if hearth.shielded:
            pen.tint(masks.bubble(pen.length(radius)), x, y, pale, 0.8 + 0.2 * scene.pulse(60))
            pen.icon("shield", x, y + radius - 8, 13, WHITE)


def _heap(pen: Pen, scene: Scene, heap: Embers) -> None:
    shown = min(heap.count, _COUNTABLE)
    pen.glow(heap.x, heap.y, 26 + 4 * shown, _EMBER_LIGHT, 0.45 + 0.2 * scene.pulse(50))
    for index in range(shown):
        dx, dy = polar(6.5 if shown > 1 else 0, index / shown + (0.75 if shown % 2 else 0), 0.75)
        bob = 2.5 * scene.pulse(70, lag=index / shown)
        pen.stamp(props.ember(pen.scale), heap.x + dx, heap.y + dy - bob)
    if heap.count > shown:
        pen.label(str(heap.count), heap.x + 15, heap.y - 10, 19, WHITE)
