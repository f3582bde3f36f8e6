"""The marks that show a clue on the map."""

from math import atan2, tau

import numpy as np

from peip.scene import Colour, Dial, Disc, Haze, Scene
from peip_app.views.duel.beliefs import NEAR
from peip_assets.geometry import Place, polar
from peip_assets.palette import INK, VIOLET, WHITE, mix
from peip_games.duel.rules import Numbers
from peip_games.duel.rules.geometry import HEIGHT, STEPS, WIDTH, Direction
from peip_games.duel.rules.observation import BANDS, Me, Sound

SPOT = 24
DUELIST = 34  # the radius of a ring round one
_STEP = 3  # between the samples of an area
_HALF_A_BEARING = tau / 16
_FILL, _RIM, _RIM_WIDTH = 45, 220, 4


def spot(place: Place, colour: Colour, radius: float = SPOT) -> Scene:
    return [Dial(*place, radius + 2, 9, INK), Dial(*place, radius, 5, colour)]


def guess(place: Place) -> Scene:
    return spot(place, mix(VIOLET, WHITE, 0.3), NEAR)


def trail(place: Place, heading: Direction) -> Scene:
    """Dots that dwindle the way that someone went."""
    if heading == "stop":
        return ()
    east, south = STEPS[heading]
    steps = [polar(SPOT + 14 * count, atan2(south, east) / tau) for count in (1, 2, 3)]
    return [
        Disc(place[0] + dx, place[1] + dy, radius, WHITE)
        for (dx, dy), radius in zip(steps, (6, 5, 3.5), strict=True)
    ]


def source_of(sound: Sound, me: Me, numbers: Numbers) -> tuple[Place, Scene]:
    """Where a sound of that bearing and loudness can have come from, and the middle of that."""
    east, south = STEPS[sound.direction]
    band, width = BANDS.index(sound.distance), numbers.hearing / len(BANDS)
    inner, outer, bearing = band * width, (band + 1) * width, atan2(south, east)
    dx, dy = polar((inner + outer) / 2, bearing / tau)
    x, y = min(max(me.x + dx, 0), WIDTH), min(max(me.y + dy, 0), HEIGHT)
    reach = width / 2 + outer * _HALF_A_BEARING
    xs = np.arange(max(x - reach, 0), min(x + reach, WIDTH) + _STEP, _STEP)
    ys = np.arange(max(y - reach, 0), min(y + reach, HEIGHT) + _STEP, _STEP)
    across, down = xs - me.x, ys[:, None] - me.y
    distance = np.hypot(across, down)
    aside = np.abs((np.arctan2(down, across) - bearing + tau / 2) % tau - tau / 2)
    edges = distance - inner, outer - distance, (_HALF_A_BEARING - aside) * distance
    depth = np.minimum.reduce(edges)  # inside the nearest edge
    opacities = np.interp(depth, (-2, 1, _RIM_WIDTH, _RIM_WIDTH + 3), (0, _RIM, _RIM, _FILL))
    area = int(xs[0]), int(ys[0]), int(xs[-1] - xs[0]), int(ys[-1] - ys[0])
    return (x, y), [Haze(area, (len(xs), len(ys)), opacities.astype(np.uint8).tobytes(), WHITE)]
