"""The plain view: what a seat is told on the left, and what it can do on the right."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from peip import Briefing, Observation
from peip.game import AnyGame
from peip.scene import Box, Mark, Scene, Text, holds
from peip.view import Cue, Input, Overlay, Pointer, Press, View, ViewSettings
from peip_app.translation import tr
from peip_app.views.plain.action_panel import AREA, CONTROLS, ActionPanel
from peip_app.views.plain.narrator import EverySeat
from peip_app.views.plain.text import action_phrase, plain, readout
from peip_assets.palette import AMBER, BACKDROP, MUTED, VIOLET, WARN

_REJECTION_SECONDS = 2  # in a real-time game


class PlainView(View):
    game: ClassVar[AnyGame]
    controls = CONTROLS

    def __init__(self, briefing: Briefing, settings: ViewSettings) -> None:
        super().__init__(briefing, settings)
        self._seen: Observation | None = None
        self._rejected: Observation | None = None  # the last that told of a rejection
        self._pointer = (-1.0, -1.0)
        self._page = 0
        playing = settings.audience == "player"
        self._panel = ActionPanel(self.game, briefing.grants) if playing else None
        self._width = 456 if playing else 928  # of the readouts

    def see(self, seen: Observation) -> Sequence[Cue]:
        self._seen = seen
        if self._panel:
            self._panel.see(seen)
        if seen.rejected:
            self._rejected = seen
            return [Cue("denied")]
        lasts = _REJECTION_SECONDS * (self.game.tick_rate or 0)
        if self._rejected and seen.tick - self._rejected.tick >= lasts:
            self._rejected = None
        return ()

    def scene(self, tick: float, overlay: Overlay) -> Scene:
        marks = [Box((0, 0, *self.size), BACKDROP), *self._heading(), *self._readouts()]
        if self._panel:
            marks += self._panel.marks(self.settings.captions, self._pointer)
        return [*marks, *self._remark(overlay)]

    def handle(self, event: Input) -> None:
        match event:
            case Pointer(x, y):
                self._pointer = x * self.size[0], y * self.size[1]
            case Press("page"):
                self._page += 1
            case Press("click") if not holds(AREA, *self._pointer):
                self._page += 1
            case Press("click") if self._panel:
                self._panel.click(*self._pointer)
            case Press(control) if self._panel:
                self._panel.press(control)

    def next_action(self) -> Any:
        return self._panel.queue.popleft() if self._panel and self._panel.queue else None

    def _heading(self) -> Iterator[Mark]:
        yield Text(self.title, 18, 30, 32, AMBER, "left", max_width=760)
        if self._seen:
            yield Text(tr("Tick {number}", number=self._seen.tick), 942, 30, 21, MUTED, "right")

    def _readouts(self) -> Iterator[Mark]:
        seen, width = self._seen, self._width
        key = f"  ({self.settings.captions['page']})" if self._panel else ""
        told: list[tuple[int, Observation | None]] = [(self.briefing.seat, seen)]
        if isinstance(seen, EverySeat):
            told = [*enumerate(seen.seats)]
        pitch = (width + 12) / len(told)
        for column, (seat, own) in enumerate(told):
            area = 16 + column * pitch, 56, pitch - 12, 366
            heading = tr("Seat {number}", number=seat)
            yield from readout(area, heading, _fields(own), self._page, key)
        if seen is None:
            yield Text(tr("Nothing has been observed yet."), 16 + width / 2, 240, 22, MUTED)
        rules = plain(self.briefing.rules)
        yield from readout((16, 434, width, 166), tr("Rules"), rules, self._page, key)

    def _remark(self, overlay: Overlay) -> Iterator[Mark]:
        remarks = [*map(tr, self._rejected.rejected)] if self._rejected else []
        colour = WARN if remarks else VIOLET
        if overlay.action is not None:
            remarks.append(tr("About to play: {action}", action=action_phrase(overlay.action)))
        if overlay.thought and overlay.thought.intent:
            remarks.append(tr(overlay.thought.intent))
        yield Text("  ·  ".join(remarks), 18, 618, 21, colour, "left", max_width=self._width)


def plain_view(game: AnyGame) -> type[View]:
    """The plain view of this game, which need not be registered."""
    about = (type(game).__doc__ or "").strip().partition("\n")[0]
    title = game.name.replace("_", " ").replace("-", " ").capitalize()
    return type("PlainView", (PlainView,), {"game": game, "title": title, "pitch": about})


def _fields(seen: Observation | None) -> Any:
    """Without those that every observation has, which are shown elsewhere."""
    fields = plain(seen) if seen else {}
    if not isinstance(fields, dict):
        return fields
    return {name: fields[name] for name in fields if name not in Observation.__struct_fields__}
