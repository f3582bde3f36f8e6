"""Each sound as an arc round me: it lies toward the source, closer in and bolder for a near one."""

from math import atan2, tau

from peip_app.views.duel.layers.base import Layer, Setting, fading
from peip_app.views.duel.scene import Scene
from peip_app.views.pen import Pen
from peip_assets import masks
from peip_assets.canvas import Place, polar
from peip_assets.palette import BAD, CYAN, INK
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import HEIGHT, STEPS, WIDTH
from peip_games.duel.rules.observation import Band, EventKind, Sound

ICONS: dict[EventKind, str] = {
    "bolt": "bolt",
    "spark": "burst",
    "hit": "burst",
    "knockout": "skull",
    "respawn": "heart",
    "blink": "blink",
    "land": "blink",
    "snare": "snare",
    "sprung": "snare",
    "ward": "ward",
    "rustle": "leaf",
    "pickup": "gem",
    "bank": "gem",
    "alarm": "bell",
    "raid": "bell",
}

_BANDS: dict[Band, tuple[int, int]] = {
    "near": (40, 3),
    "mid": (60, 2),
    "far": (80, 1),
}  # radius, arcs
_LIFE, _FADE = 66, 26
_GAP = 6
_BADGE = 10


class Arcs(Layer):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._heard: dict[Sound, int] = {}

    def see(self, seen: Observation) -> None:
        self._heard = {sound: at for sound, at in self._heard.items() if seen.tick - at < _LIFE}
        self._heard |= dict.fromkeys(seen.sounds, seen.tick)

    def draw(self, pen: Pen, scene: Scene) -> None:
        x, y = scene.me
        taken: list[tuple[str, str]] = []
        for sound, heard_at in self._heard.items():
            opacity = fading(scene.tick - heard_at, _LIFE, _FADE)
            colour = BAD if sound.kind == "alarm" else CYAN
            east, south = STEPS[sound.direction]
            turns = atan2(south, east) / tau
            radius, count = _BANDS[sound.distance]

            dx, dy = polar(radius, turns)
            arcs = masks.ripples(pen.length(radius), pen.length(_GAP), count, turns)
            pen.tint(arcs, x + dx, y + dy + 1, INK, opacity * 0.7)
            pen.tint(arcs, x + dx, y + dy, colour, opacity)

            # Sounds from one place queue outward, so that no badge hides another.
            place = sound.direction, sound.distance
            dx, dy = polar(radius + count * _GAP + _BADGE * (1 + 2 * taken.count(place)), turns)
            taken.append(place)
            badge = _on_the_map(x + dx, y + dy)
            pen.dot(*badge, _BADGE, INK, opacity * 0.85)
            pen.icon(ICONS[sound.kind], *badge, 15, colour, opacity)


def _on_the_map(x: float, y: float) -> Place:
    return min(max(x, _BADGE), WIDTH - _BADGE), min(max(y, _BADGE), HEIGHT - _BADGE)
