"""The board as marks, laid out for the window."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from peip.scene import Area, Box, Colour, Group, Mark, Row, Sprite, Text, holds
from peip_app.views.keris.board import Board, Button, Job, Planning, Stranger
from peip_app.views.keris.draft import JOBS
from peip_app.views.keris.gauges import TONES, label_of
from peip_app.views.keris.lines import Line
from peip_assets import palette
from peip_assets.palette import AMBER, LINE, MUTED, PANEL, RAISED, TEXT, WHITE, mix
from peip_assets.ys.layout import HEIGHT, PANELS_TOP, WIDTH

_CARD_TOP, _CARD_HEIGHT, _JOB_WIDTH = PANELS_TOP + 8, 172, 136
_JOB_LEFT = {job: 8 + index * (_JOB_WIDTH + 8) for index, job in enumerate(JOBS)}
_NOTICES_X, _NOTICES_TOP = 400, 70
_STRANGER: Area = (172, _NOTICES_TOP, 456, 136)
BUTTONS: dict[str, Area] = {
    **{f"{job}_fewer": (left + 8, _CARD_TOP + 106, 56, 56) for job, left in _JOB_LEFT.items()},
    **{f"{job}_more": (left + 72, _CARD_TOP + 106, 56, 56) for job, left in _JOB_LEFT.items()},
    "gate": (440, _CARD_TOP, 196, 82),
    "hire": (440, _CARD_TOP + 90, 196, 82),
    "commit": (654, _CARD_TOP + 130, 288, 36),
    "take": (276, 164, 164, 32),
    "refuse": (452, 164, 164, 32),
}


def button_at(x: float, y: float) -> str | None:
    return next((name for name, area in BUTTONS.items() if holds(area, x, y)), None)


def stores(board: Board) -> Iterator[Mark]:
    yield Box((0, 0, WIDTH, 64), palette.BACKDROP, 0.72)
    yield Text(board.heading, 14, 20, 28, AMBER, "left")
    *counted, dry = board.stores
    for index, figure in enumerate(counted):
        x = 186 + index * 124
        yield Sprite(f"token-{figure.name}", x, 19)
        yield Text(f"{figure.label} {figure.count}", x + 16, 20, 21, TEXT, "left")
    yield Text(f"{dry.label} {dry.count}", WIDTH - 14, 20, 21, TEXT, "right")
    yield Text(board.goal, 14, 49, 21, TEXT, "left")


def stranger(card: Stranger) -> Iterator[Mark]:
    left, top, _, _ = _STRANGER
    yield Box(_STRANGER, PANEL, 0.93, LINE)
    glow = "glow-violet" if card.voice == "hollow" else "glow-gold"
    yield Group((Sprite(glow, left + 54, top + 72, 0.4),), clip=_STRANGER)
    yield Sprite(f"stranger-{card.voice}", left + 48, top + 72)
    yield Text(card.gift, left + 104, top + 17, 23, TEXT, "left")
    yield Text(card.manner, left + 104, top + 39, 21, AMBER, "left")
    for line, words in enumerate(card.terms):
        yield Text(words, left + 104, top + 61 + 18 * line, 19, MUTED, "left")


def footnote(lines: list[str], bottom: float, edge: Colour) -> Row:
    height = 26 * len(lines) + 6
    text, y = Text("\n".join(lines), 0, 0, 22), bottom - 12 - height / 2
    return Row((text,), WIDTH / 2, y, PANEL, edge, height, 18, opacity=0.86)


def edge_for(lines: list[Line], otherwise: Colour) -> Colour:
    return TONES["bad"] if any(line.tone == "bad" for line in lines) else otherwise


@dataclass(frozen=True)
class PlanPanels:
    board: Board
    planning: Planning
    captions: Mapping[str, str]
    pointer: tuple[float, float]

    def marks(self) -> Iterator[Mark]:
        planning = self.planning
        yield from map(label_of, planning.gauges)
        yield Box((0, PANELS_TOP, WIDTH, HEIGHT - PANELS_TOP), palette.BACKDROP)
        for job in planning.jobs:
            yield from self._job(job)
        for button in (*planning.switches, *planning.answers):
            yield from self._button(button)
        yield from self._preview()
        yield from self._commit(self.board.commit)
        yield Box((648, 42, 306, 84), PANEL, 0.95, LINE)
        for number, line in enumerate(planning.outlook):
            yield Text(line.text, 801, 55 + 19.5 * number, 18, TONES[line.tone])
        yield from self._notices()

    def _notices(self) -> Iterator[Mark]:
        board = self.board
        top: float = _NOTICES_TOP + (_STRANGER[3] + 6 if board.stranger else 0)
        for lines, size, edge in (
            (board.news, 18, edge_for(board.news, LINE)),
            (board.hint, 20, TONES[board.hint[0].tone] if board.hint else LINE),
        ):
            if lines:
                top = max(top, 132) if lines is board.hint else top  # it may be too wide for higher
                text = Text("\n".join(line.text for line in lines), 0, 0, size)
                height = 1.2 * size * len(lines) + 8
                yield Row((text,), _NOTICES_X, top + height / 2, PANEL, edge, height, opacity=0.9)
                top += height + 6

    def _job(self, job: Job) -> Iterator[Mark]:
        middle = _JOB_LEFT[job.name] + _JOB_WIDTH / 2
        yield Box((_JOB_LEFT[job.name], _CARD_TOP, _JOB_WIDTH, _CARD_HEIGHT), PANEL, 1, LINE)
        yield Text(job.label, middle, _CARD_TOP + 19, 25)
        yield Text(job.does, middle, _CARD_TOP + 41, 17, MUTED)
        yield Sprite(f"{job.name}-0", middle - 30, _CARD_TOP + 88)
        yield Text(str(job.count), middle + 12, _CARD_TOP + 77, 52, AMBER)
        for button in job.buttons:
            left, top, width, _ = BUTTONS[button.control]
            yield self._plate(button)
            yield Text(button.caption, left + width / 2, top + 20, 38, _ink(button))
            yield Text(self.captions[button.control], left + width / 2, top + 44, 16, MUTED)

    def _preview(self) -> Iterator[Mark]:
        planning = self.planning
        yield Box((644, _CARD_TOP, 308, _CARD_HEIGHT), PANEL, 1, LINE)
        yield Text(planning.wear, 942, _CARD_TOP + 14, 16, MUTED, "right")
        yield Text(planning.yields_label, 656, _CARD_TOP + 14, 18, MUTED, "left")
        for index, figure in enumerate(planning.yields):
            x = 666 + index * 73
            yield Sprite(f"token-{figure.name}", x, _CARD_TOP + 37)
            yield Text(str(figure.count), x + 15, _CARD_TOP + 38, 26, TONES[figure.tone], "left")
        step = 18 if len(planning.preview) > 3 else 22
        for number, line in enumerate(planning.preview):
            yield Text(line.text, 656, _CARD_TOP + 63 + step * number, 19, TONES[line.tone], "left")

    def _commit(self, button: Button) -> Iterator[Mark]:
        left, top, width, height = area = BUTTONS[button.control]
        lit = mix(AMBER, WHITE, 0.3) if holds(area, *self.pointer) else AMBER
        colour = lit if button.enabled else mix(AMBER, PANEL, 0.55)
        yield Box(area, colour, 1, colour)
        yield Text(self._caption(button), left + width / 2, top + height / 2, 25, palette.INK)

    def _button(self, button: Button) -> Iterator[Mark]:
        left, top, width, height = BUTTONS[button.control]
        x, y = left + width / 2, top + height / 2 - 10 * len(button.notes)
        yield self._plate(button)
        yield Text(self._caption(button), x, y, 22, _ink(button))
        for line, note in enumerate(button.notes):
            yield Text(note, x, y + 23 + 18 * line, 18, MUTED)

    def _caption(self, button: Button) -> str:
        return f"{button.caption}  ({self.captions[button.control]})"

    def _plate(self, button: Button) -> Box:
        area = BUTTONS[button.control]
        if not button.enabled:
            return Box(area, PANEL, 1, RAISED)
        edge = AMBER if button.on else MUTED if holds(area, *self.pointer) else LINE
        return Box(area, mix(RAISED, AMBER, 0.14) if button.on else RAISED, 1, edge)


def _ink(button: Button) -> Colour:
    return AMBER if button.on else TEXT if button.enabled else MUTED
