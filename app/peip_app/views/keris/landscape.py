"""The city, the dike and the sea, in cross-section, so that the picture shows the rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sin

from peip_app.views.keris.marks import Box, Mark, Stamp
from peip_assets.ys import layout
from peip_assets.ys.layout import DIKE_X, HEIGHT, TERRACES, WIDTH, level
from peip_games.keris.rules import Plan

SUNK = 196  # where the water stands when the city has gone: just under its bell
_SHORE = DIKE_X + layout.DIKE_WIDTH / 2
_GATE_Y = 402
_RAINDROPS = 60
_STORM, _RAIN, _SPRAY = (22, 22, 48), (190, 206, 236), (226, 244, 250)


@dataclass(frozen=True)
class Moment:
    time: float  # which stands still for reduced motion
    sea: float  # ells, as the dike is
    dike: float
    water: float  # where its surface is, inside the dike
    storm: float  # from 0 to 1, as the dawn is
    dawn: float
    plan: Plan
    resting: int = 0
    spilling: bool = False
    tolling: bool = False


def water_after(flooded: int) -> float:
    return TERRACES[flooded - 1][1] - 23 if flooded else HEIGHT


def landscape(now: Moment) -> Iterator[Mark]:
    middle = WIDTH / 2, HEIGHT / 2
    yield Stamp("dawn" if now.dawn >= 1 else "dusk", *middle)
    yield from [Stamp("dawn", *middle, now.dawn)] * (0 < now.dawn < 1)
    yield from _weather(now)
    yield Stamp("hills", *middle, 1 - 0.35 * now.dawn)
    yield from _city(now)
    yield Stamp("ground", *middle)
    yield from _workers(now)
    if now.water < HEIGHT:
        yield _water(2, now.water, now.time * 9, 0.6, 0, _SHORE)
        yield from (Stamp("glow-gold", x, y - 28, 0.6) for x, y in TERRACES if now.water < y - 40)
    yield from _dike_and_sea(now)
    yield from _rain(now)


def _weather(now: Moment) -> Iterator[Mark]:
    if now.storm > 0.02:
        yield Box((0, 0, WIDTH, HEIGHT), _STORM, 0.4 * now.storm)
    for number in range(3 + round(4 * now.storm)):
        x = (number * 353 + now.time * (4 + number)) % (WIDTH + 380) - 190
        yield Stamp(
            f"cloud-{number % 3}",
            x,
            84 + number * 47 % 110,
            (0.55 + 0.4 * now.storm) * (1 - 0.7 * now.dawn),
        )


def _city(now: Moment) -> Iterator[Mark]:
    for number, (x, y) in reversed(list(enumerate(TERRACES))):
        yield Stamp(
            "glow-gold", x, y - 34, (0.5 + 0.05 * sin(now.time * 2 + number)) * (1 - now.dawn)
        )
        yield Stamp(f"district-{number}", x, y)
    swing = 1 + int(now.time / 0.8) % 2 if now.tolling else 0
    yield from [Stamp("glow-gold", *layout.BELL, 0.9)] * now.tolling
    yield Stamp(f"bell-{swing}", *layout.BELL)


def _workers(now: Moment) -> Iterator[Mark]:
    plan = now.plan
    for job, count, (x, y), room in (
        ("quarry", plan.quarry, (layout.QUARRY[0] - 2, layout.QUARRY[1] + 4), 110),
        ("farm", plan.farm, (layout.FARM[0], layout.FARM[1] + 3), 190),
        ("dike", plan.dike, (DIKE_X - 3, level(now.dike)), 58),
        ("rest", now.resting, (470, 449), 100),
    ):
        gap = min(22, room / max(count, 1))
        for number in range(count):
            frame = int(now.time * 2.4 + number * 0.6) % 2
            yield Stamp(f"{job}-{frame}", x + (number - (count - 1) / 2) * gap, y)


def _dike_and_sea(now: Moment) -> Iterator[Mark]:
    surface, top = level(now.sea), level(now.dike)
    swell = (1 + 2 * now.storm) * sin(now.time * 1.3)
    yield _water(0, surface - 9 - swell, now.time * 7, 1, DIKE_X, WIDTH)
    if now.plan.gate:
        yield Stamp("boat", 820 + 6 * sin(now.time * 0.5), surface - 7 + swell)
    yield _water(1, surface - 4 + swell, -now.time * 13, 1, DIKE_X, WIDTH)
    yield Stamp("dike", DIKE_X, top + layout.DIKE_HEIGHT / 2)
    gate = max(_GATE_Y, top + 36)
    yield from [Stamp("glow-gold", DIKE_X, gate, 0.7)] * now.plan.gate
    yield Stamp("gate-open" if now.plan.gate else "gate-shut", DIKE_X, gate)
    yield _water(2, surface - swell / 2, now.time * 22, 0.9, _SHORE, WIDTH)
    yield Stamp("glow-foam", _SHORE + 6, surface, 0.16 + 0.1 * swell / 3)
    for drop in range(36 * now.spilling):
        fallen = (now.time * 0.9 + drop * 0.37) % 1
        x, y = _SHORE - fallen * (96 + drop * 7 % 50), min(top, surface) - 10 + fallen**2 * 150
        yield Box((x, y - drop % 4 * 4, 9, 4), _SPRAY, 1 - fallen)


def _water(
    layer: int, surface: float, drift: float, opacity: float, left: float, right: float
) -> Stamp:
    width, height = layout.SEA_SIZE
    x = width / 2 - drift % layout.WAVE_LENGTH
    return Stamp(
        f"sea-{layer}",
        x,
        surface - layout.CREST + height / 2,
        opacity,
        (left, 0, right - left, HEIGHT),
    )


def _rain(now: Moment) -> Iterator[Mark]:
    for drop in range(round(_RAINDROPS * max(0, 2 * now.storm - 1))):
        y = (drop * 131 + now.time * (420 + drop % 5 * 40)) % HEIGHT
        yield Box(((drop * 173 - y * 0.2) % WIDTH, y, 1, 13), _RAIN, 0.45)
