"""The pointer, dimmed until a bolt can be cast."""

from collections.abc import Iterator

from peip.scene import Dial, Mark
from peip_app.views.duel.layers.base import Layer, icon
from peip_app.views.duel.moment import Moment
from peip_assets.palette import MUTED, WHITE, mix

_WAITING = mix(MUTED, WHITE, 0.4)


class Crosshair(Layer):
    def marks(self, now: Moment) -> Iterator[Mark]:
        if now.pointer is None:
            return
        x, y, me = now.pointer.x, now.pointer.y, now.seen.me
        yield icon("crosshair", x, y, 24, WHITE if me.ready("bolt") else _WAITING)
        if me.cooldowns.bolt:
            yield Dial(x, y, 14, 2, WHITE, 1 - me.cooldowns.bolt / self.numbers.bolt_cooldown)
