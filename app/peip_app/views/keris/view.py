"""Kêr-Is in the window: the table's marks, painted with pygame."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType

import pygame

from peip import Briefing, Thought
from peip_app.translation import tr
from peip_app.views.contract import Control, Inference, SeatHistory, View
from peip_app.views.keris.landscape import Moment, landscape
from peip_app.views.keris.marks import Box, Mark, Stamp
from peip_app.views.keris.table import CONTROLS, Table
from peip_app.views.keris.tide_report import flooding, misfortunes, orders, summary
from peip_app.views.pen import Pen
from peip_assets import lettering
from peip_assets.sound import Cue
from peip_assets.ys.layout import HEIGHT, WIDTH
from peip_assets.ys.pictures import picture
from peip_games.keris.rules import Observation, Plan


class KerIsView(View):
    title = tr("Kêr-Is")
    pitch = tr(
        "Keep a city below the sea alive for twelve tides. Share out its workers, trade when you "
        "dare, and beware of a stranger's gifts."
    )
    size = (WIDTH, HEIGHT)
    controls = tuple(Control(name, label, keys) for name, (label, keys) in CONTROLS.items())
    # A dike that forgives trying the gate, and a stranger who comes at once.
    tutorial_rules = MappingProxyType({"dike": "34", "offers": "10"})

    def __init__(self, briefing: Briefing, captions: Mapping[str, str], coach: bool) -> None:
        self._arguments = briefing.rules, captions
        self.table = Table(*self._arguments, coach)
        self._teaching = False

    @classmethod
    def draw_poster(cls, surface: pygame.Surface) -> None:
        scale = max(surface.width / WIDTH, surface.height / HEIGHT)
        scene = Moment(
            time=20, sea=34, dike=44, flooded=0, storm=0.1, dawn=0, plan=Plan(2, 4, 3, gate=True)
        )
        paint(Pen(surface, scale, (WIDTH - surface.width / scale, 0)), landscape(scene))

    def see(self, seen: Observation) -> Sequence[Cue]:
        self.table.playing = self.playing
        return self._cues(self.table.see(seen))

    def see_all(self, unveiled: Sequence[Observation]) -> Sequence[Cue]:
        return self.see(unveiled[0])

    def advance(self, seconds: float) -> Sequence[Cue]:
        self.table.calm = self.calm
        return self._cues(self.table.advance(seconds))

    def teach(self) -> None:
        self.table, self._teaching = Table(*self._arguments, coach=True), True

    def overlay(self, thought: Thought | None) -> None:
        self.table.thought = thought

    def foreshadow(self, action: Plan) -> None:
        self.table.show_orders(action)

    @classmethod
    def landmarks(cls, unveiled: Sequence[Observation]) -> Sequence[str]:
        last = unveiled[0].last
        return misfortunes(last) + [flooding(last)] * bool(last.flooded) if last else []

    @classmethod
    def inferences(cls, history: SeatHistory) -> Sequence[Inference]:
        """Each answer to the stranger is a bet on what cannot be seen."""
        plans, found = dict(history.actions), []
        for seen in history.seen:
            if seen.offer and (plan := plans.get(seen.tick)):
                clue = tr("It heard a {voice} voice.", voice=tr(seen.offer.voice))
                if seen.grants and seen.grants.deals and (deal := seen.grants.deals[0]):
                    harm = tr("severe") if deal.harm.severe else tr("mild")
                    clue = tr(
                        "It was given the grant future_events: the harm is {harm}.", harm=harm
                    )
                found.append(Inference(seen.tick, orders(plan), [(seen.tick, clue)]))
        return found

    def draw(self, surface: pygame.Surface, tick: float) -> None:
        paint(Pen(surface, surface.width / WIDTH), self.table.marks())

    def point(self, x: float, y: float) -> None:
        self.table.pointer = x * WIDTH, y * HEIGHT

    def press(self, control: str) -> None:
        self.table.press(control)

    def release(self, control: str) -> None:
        pass

    def next_action(self) -> Plan | None:
        return self.table.next_action()

    def opponent_in_sight(self) -> bool:
        return False

    def summary(self) -> str:
        words = summary(self.table.seen) if self.table.seen else ""
        return "\N{NO-BREAK SPACE}".join(words.rsplit(" ", 1))  # the score stays by its name

    def _cues(self, sounds: list[str]) -> list[Cue]:
        self.busy, self.taught = self.table.busy, self._teaching and not self.table.lessons
        return list(map(Cue, sounds))


def paint(pen: Pen, marks: Iterable[Mark]) -> None:
    for mark in marks:
        if isinstance(mark, Stamp):
            pen.surface.set_clip(mark.clip and pen.area(*mark.clip))
            sprite = picture(mark.picture, pen.scale)
            _blend(
                pen.surface, sprite, sprite.get_rect(center=pen.pixel(mark.x, mark.y)), mark.opacity
            )
            pen.surface.set_clip(None)
        elif isinstance(mark, Box):
            _box(pen, mark)
        else:
            pen.write(*mark)


def _box(pen: Pen, box: Box) -> None:
    area = pen.area(*box.area)
    if area.width > 0 and area.height > 0:
        if box.edge:
            sheet = lettering.plate(area.size, pen.length(6), box.colour, box.edge)
        else:
            (sheet := pygame.Surface(area.size, pygame.SRCALPHA, 32)).fill(box.colour)
        _blend(pen.surface, sheet, area, box.opacity)


def _blend(
    surface: pygame.Surface, sprite: pygame.Surface, area: pygame.Rect, opacity: float
) -> None:
    """The sprite is shared, so it is left as it was found."""
    sprite.set_alpha(round(255 * min(max(opacity, 0), 1)))
    surface.blit(sprite, area)
    sprite.set_alpha(255)
