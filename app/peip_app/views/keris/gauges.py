"""Heights that are marked on the landscape: the sea to come, and the dike as it is planned."""

from collections.abc import Iterator

from peip.scene import Box, Colour, Mark, Row, Text
from peip_app.views.keris.board import Gauge, Planning
from peip_app.views.keris.lines import Tone
from peip_assets.palette import AMBER, BAD, GOOD, INK, MUTED, PANEL, TEXT, WARN
from peip_assets.ys.layout import DIKE_WIDTH, DIKE_X, WIDTH, level

TONES: dict[Tone, Colour] = {"plain": TEXT, "muted": MUTED, "good": GOOD, "warn": WARN, "bad": BAD}
_SHORE = DIKE_X + DIKE_WIDTH // 2


def heights(planning: Planning, dike: int) -> Iterator[Mark]:
    """With no text, which the page sets for itself."""
    top = level(planning.dike)
    yield Box((DIKE_X - DIKE_WIDTH / 2, top, DIKE_WIDTH, level(dike) - top), AMBER, 0.5)
    for gauge in planning.gauges:
        colour, top = TONES[gauge.label.tone], level(gauge.high)
        yield Box((_SHORE, top, WIDTH - _SHORE, level(gauge.low) - top), colour, 0.35)
        yield from dashes(gauge.ells, colour)


def dashes(ells: int, colour: Colour) -> Iterator[Mark]:
    y = level(ells)
    for x in range(_SHORE + 6, WIDTH, 15):
        yield Box((x - 1, y - 2, 11, 4), INK, 0.6)
        yield Box((x, y - 1, 9, 2), colour)


def label(ells: int, words: str, colour: Colour) -> Row:
    text, y = Text(words, 0, 0, 19, colour), level(ells) - 16
    return Row((text,), WIDTH - 6, y, PANEL, colour, 23, align="right", opacity=0.95)


def label_of(gauge: Gauge) -> Row:
    return label(gauge.high, gauge.label.text, TONES[gauge.label.tone])
