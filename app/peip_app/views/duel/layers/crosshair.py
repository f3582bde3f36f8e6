"""The pointer, dimmed until a bolt can be cast."""

from peip_app.views.duel.layers.base import Layer
from peip_app.views.duel.scene import Scene
from peip_app.views.pen import Pen
from peip_assets.palette import MUTED, WHITE, mix

_WAITING = mix(MUTED, WHITE, 0.4)


class Crosshair(Layer):
    def draw(self, pen: Pen, scene: Scene) -> None:
        if scene.pointer is None:
            return
        x, y, me = scene.pointer.x, scene.pointer.y, scene.seen.me
        pen.icon("crosshair", x, y, 24, WHITE if me.ready("bolt") else _WAITING)
        if me.cooldowns.bolt:
            pen.dial(x, y, 14, 2, WHITE, 1 - me.cooldowns.bolt / self.numbers.bolt_cooldown)
