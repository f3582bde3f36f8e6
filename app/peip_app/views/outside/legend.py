"""The keys on screen, each beside the name of its action. A row can be clicked too."""

from collections.abc import Collection, Iterator, Mapping

from peip.outside.spaces import Legal, allows
from peip.scene import Area, Box, Mark, Row, Text, holds
from peip_app.translation import tr
from peip_app.views.outside.bindings import Bindings, Chord
from peip_assets.palette import AMBER, INK, LINE, MUTED, RAISED, TEXT, mix

_ROW = 32
_NOTE = 22
_CAP_WIDTH = 74
_FADED = mix(MUTED, RAISED, 0.45)


class Legend:
    def __init__(self, bindings: Bindings, room: Area) -> None:
        self._bindings = bindings
        chords, (left, top, width, height) = bindings.worth_listing(), room
        self._combines = len(chords) < len(bindings.chords)
        pitch = min(_ROW, (height - _NOTE * self._combines) / max(len(chords), 1))
        self._rows = {c: (left, top + n * pitch, width, pitch) for n, c in enumerate(chords)}
        self._left = left
        self.bottom = top + len(chords) * pitch + _NOTE * self._combines

    def chord_at(self, x: float, y: float) -> Chord:
        return next((chord for chord, area in self._rows.items() if holds(area, x, y)), ())

    def marks(
        self,
        captions: Mapping[str, str],
        down: Collection[str],
        legal: Legal | None,
        pointer: tuple[float, float],
    ) -> Iterator[Mark]:
        for chord, area in self._rows.items():
            left, top, width, height = area
            middle, size = top + height / 2, min(20, height * 0.76)
            allowed = allows(legal, self._bindings.chords[chord])
            lit = all(key in down for key in chord)
            if allowed and holds(area, *pointer):
                yield Box(area, RAISED)
            ink = TEXT if allowed else _FADED
            keys = "+".join(captions.get(key, key) for key in chord)
            room = _CAP_WIDTH * (1.5 if len(chord) > 1 else 1)
            cap = Text(keys, 0, 0, size - 1, INK if lit else ink, max_width=room - 12)
            colours = (AMBER, AMBER) if lit else (RAISED, LINE)
            yield Row((cap,), left + 2, middle, *colours, height - 5, 8, align="left")
            name = self._bindings.label(chord)
            yield Text(name, left + room, middle, size, ink, "left", max_width=width - room)
        if self._combines:
            note = tr("Keys can be held together.")
            yield Text(note, self._left + 2, self.bottom - _NOTE / 2 + 2, 17, MUTED, "left")
