"""Each sound as an arc round me: it lies toward the source, closer in and bolder for a near one."""

from collections.abc import Iterator
from math import atan2, tau

from peip.scene import Disc, Mark, Sprite
from peip_app.views.duel.layers.base import Layer, fading, icon
from peip_app.views.duel.moment import Moment
from peip_assets.geometry import RIPPLE_GAP, RIPPLE_RADII, Place, polar
from peip_assets.palette import BAD, CYAN, INK
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import HEIGHT, STEPS, WIDTH
from peip_games.duel.rules.observation import Band, Kind, Sound

ICONS: dict[Kind, str] = {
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
    "signal": "speech",
    "hoard": "chest",
}

_ARCS: dict[Band, int] = {"near": 3, "mid": 2, "far": 1}
_LIFE, _FADE = 66, 26
_BADGE = 10


class Arcs(Layer):
    def __init__(self) -> None:
        self._heard: dict[Sound, int] = {}

    def see(self, seen: Observation) -> None:
        self._heard = {sound: at for sound, at in self._heard.items() if seen.tick - at < _LIFE}
        self._heard |= dict.fromkeys(seen.sounds, seen.tick)

    def marks(self, now: Moment) -> Iterator[Mark]:
        x, y = now.me
        taken: list[tuple[str, str]] = []
        for sound, heard_at in self._heard.items():
            opacity = fading(now.tick - heard_at, _LIFE, _FADE)
            colour = BAD if sound.kind == "alarm" else CYAN
            east, south = STEPS[sound.direction]
            turns = atan2(south, east) / tau
            count = _ARCS[sound.distance]
            radius = RIPPLE_RADII[count]

            dx, dy = polar(radius, turns)
            arcs = f"ripples-{count}-{sound.direction}"
            yield Sprite(arcs, x + dx, y + dy + 1, opacity * 0.7, tint=INK)
            yield Sprite(arcs, x + dx, y + dy, opacity, tint=colour)

            # Sounds from one place queue outward, so that no badge hides another.
            place = sound.direction, sound.distance
            beyond = count * RIPPLE_GAP + _BADGE * (1 + 2 * taken.count(place))
            dx, dy = polar(radius + beyond, turns)
            taken.append(place)
            badge = _on_the_map(x + dx, y + dy)
            yield Disc(*badge, _BADGE, INK, opacity * 0.85)
            yield icon(ICONS[sound.kind], *badge, 15, colour, opacity)


def _on_the_map(x: float, y: float) -> Place:
    return min(max(x, _BADGE), WIDTH - _BADGE), min(max(y, _BADGE), HEIGHT - _BADGE)
