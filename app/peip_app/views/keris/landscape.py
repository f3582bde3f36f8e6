"""The city, the dike and the sea, in cross-section, so that the picture shows the rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sin

from peip.scene import Box, Group, Mark, Sprite
from peip_assets.ys import layout
from peip_assets.ys.layout import DIKE_X, HEIGHT, TERRACES, WIDTH, level
from peip_games.keris.rules import Plan

SUNK = 36  # ells of sea over the city when it has gone, which leaves only its bell in the air
_FLOOD_Y = 394  # the surface of the water inside the dike
_SUBSIDED_Y = 430  # the ground of a district that has flooded
_SHORE = DIKE_X + layout.DIKE_WIDTH / 2
_GATE_Y = 402
_WEIR_WIDTH, _WEIR_STRIP = 132, 3
_RAINDROPS = 60
_STORM, _RAIN, _SPRAY = (34, 26, 92), (190, 206, 236), (226, 244, 250)


@dataclass(frozen=True)
class Moment:
    time: float  # which stands still for reduced motion
    sea: float  # ells, as the dike is
    dike: float
    flooded: float  # districts, with a fraction while one goes under
    storm: float  # from 0 to 1, as the dawn and the sinking are
    dawn: float
    plan: Plan
    sinking: float = 0
    resting: int = 0
    tolling: bool = False

    @property
    def flood_y(self) -> float:
        return eased(eased(layout.PANELS_TOP, _FLOOD_Y, self.flooded), level(SUNK), self.sinking)

    def subsidence(self, district: int) -> float:
        return eased(0, _SUBSIDED_Y - TERRACES[district][1], self.flooded - district)


def eased(start: float, end: float, share: float) -> float:
    share = min(max(share, 0), 1)
    return start + (end - start) * share * share * (3 - 2 * share)


def landscape(now: Moment) -> Iterator[Mark]:
    middle = WIDTH / 2, HEIGHT / 2
    yield Sprite("dawn" if now.dawn >= 1 else "dusk", *middle)
    if 0 < now.dawn < 1:
        yield Sprite("dawn", *middle, now.dawn)
    yield from _weather(now)
    yield Sprite("hills", *middle, 1 - 0.35 * now.dawn)
    yield from _city(now)
    if now.flooded:
        yield _flood(now, 0.66 - 0.36 * now.sinking)
    yield from _weir(now)
    yield Sprite("bank", *middle)
    yield from _workers(now)
    yield from _dike_and_sea(now)
    if now.sinking:
        yield _flood(now, 0.45 * now.sinking)
    yield from _last_lamps(now)
    yield from _rain(now)


def _weather(now: Moment) -> Iterator[Mark]:
    if now.storm > 0.02:
        yield Box((0, 0, WIDTH, HEIGHT), _STORM, 0.36 * now.storm)
    for number in range(3 + round(4 * now.storm)):
        x = (number * 353 + now.time * (4 + number)) % (WIDTH + 380) - 190
        opacity = (0.55 + 0.4 * now.storm) * (1 - 0.7 * now.dawn)
        yield Sprite(f"cloud-{number % 3}", x, 84 + number * 47 % 110, opacity)


def _city(now: Moment) -> Iterator[Mark]:
    for number, (x, ground) in enumerate(TERRACES):
        y, flicker = ground + now.subsidence(number), 0.05 * sin(now.time * 2 + number)
        yield Sprite("glow-gold", x, y - 34, (0.5 + flicker) * (1 - now.dawn))
        yield Sprite(f"district-{number}", x, y)
        yield Sprite(f"terrace-{number}", x, y - 1 + layout.TERRACE_SIZE[1] / 2)
    bell = layout.BELL[0], layout.BELL[1] + now.subsidence(len(TERRACES) - 1)
    swing = 1 + int(now.time / 0.8) % 2 if now.tolling else 0
    if now.tolling:
        yield Sprite("glow-gold", *bell, 0.9)
    yield Sprite(f"bell-{swing}", *bell)


def _last_lamps(now: Moment) -> Iterator[Mark]:
    """They shine up through the water, so that the sunken city is no darker than the living."""
    if (glow := now.flooded - (len(TERRACES) - 1)) > 0:
        for x in range(TERRACES[-1][0], TERRACES[0][0] + 1, 65):
            yield Sprite("glow-gold", x, _SUBSIDED_Y - 50, 0.5 * glow)


def _workers(now: Moment) -> Iterator[Mark]:
    plan = now.plan
    for job, count, (x, y), room in (
        ("quarry", plan.quarry, (layout.QUARRY[0] - 2, layout.QUARRY[1] + 4), 110),
        ("farm", plan.farm, (layout.FARM[0], layout.FARM[1] + 3), 190),
        ("dike", plan.dike, (DIKE_X - 3, level(now.dike)), 58),
        ("rest", now.resting, layout.COMMON, 100),
    ):
        gap = min(22, room / max(count, 1))
        for number in range(count):
            frame = int(now.time * 2.4 + number * 0.6) % 2
            yield Sprite(f"{job}-{frame}", x + (number - (count - 1) / 2) * gap, y)


def _dike_and_sea(now: Moment) -> Iterator[Mark]:
    surface, top, swell = level(now.sea), level(now.dike), _swell(now)
    # The far waves end at the dike, so they would show a cut edge once it is under water.
    far = eased(1, 0, (now.sea + 3 - now.dike) / 3)
    yield _water(0, surface - 9 - swell, now.time * 7, far, DIKE_X, WIDTH)
    if now.plan.gate:
        yield Sprite("boat", 820 + 6 * sin(now.time * 0.5), surface - 4 + swell)
    yield _water(1, surface - 4 + swell, -now.time * 13, far, DIKE_X, WIDTH)
    yield Sprite("dike", DIKE_X, top + layout.DIKE_HEIGHT / 2)
    gate = max(_GATE_Y, top + 36)
    if now.plan.gate:
        yield Sprite("glow-gold", DIKE_X, gate, 0.7)
    yield Sprite("gate-open" if now.plan.gate else "gate-shut", DIKE_X, gate)
    yield _near_water(now, surface, 1, _SHORE, WIDTH)
    yield Sprite("glow-foam", _SHORE + 6, surface, (0.16 + 0.1 * swell / 3) * (1 - now.sinking))


def _weir(now: Moment) -> Iterator[Mark]:
    """Water that stands above the dike, in strips that bend from the sea down to the flood."""
    sea, flood, top = level(now.sea), now.flood_y, level(now.dike)
    depth = top - (min(sea, flood) if now.flooded else sea)
    if depth <= 0:
        return
    for inland in range(0, _WEIR_WIDTH, _WEIR_STRIP):
        share, right = inland / _WEIR_WIDTH, _SHORE - inland
        opacity = eased(1, 0, 2 * share - 1) * min(depth / 4, 1)
        yield _near_water(now, sea + (flood - sea) * share**3, opacity, right - _WEIR_STRIP, right)
    for drop in range(36 if flood - sea > 20 else 0):
        share = (now.time * 0.9 + drop * 0.37) % 1
        x, y = _SHORE - share * _WEIR_WIDTH, sea + (flood - sea) * share**3
        yield Box((x - drop % 5 * 3, y - drop % 4 * 3, 3, 3), _SPRAY, share)


def _flood(now: Moment, opacity: float) -> Group:
    return _near_water(now, now.flood_y, opacity, 0, _SHORE)


def _near_water(now: Moment, surface: float, opacity: float, left: float, right: float) -> Group:
    """The sea and the flood share their waves, so that they join without a seam."""
    return _water(2, surface - _swell(now) / 2, now.time * 22, opacity, left, right)


def _swell(now: Moment) -> float:
    return (1 + 2 * now.storm) * sin(now.time * 1.3)


def _water(
    layer: int, surface: float, drift: float, opacity: float, left: float, right: float
) -> Group:
    width, height = layout.SEA_SIZE
    x = width / 2 - drift % layout.WAVE_LENGTH
    waves = Sprite(f"sea-{layer}", x, surface - layout.CREST + height / 2, opacity)
    return Group((waves,), clip=(left, 0, right - left, HEIGHT))


def _rain(now: Moment) -> Iterator[Mark]:
    for drop in range(round(_RAINDROPS * max(0, 2 * now.storm - 1))):
        y = (drop * 131 + now.time * (420 + drop % 5 * 40)) % HEIGHT
        yield Box(((drop * 173 - y * 0.2) % WIDTH, y, 1, 13), _RAIN, 0.45)
