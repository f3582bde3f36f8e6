"""One seat's observations as text and as the person's own picture. The audit taps it here."""

import io
import threading
from base64 import b64encode
from collections.abc import Callable
from functools import cached_property, partial
from hashlib import sha256
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from peip.agent import Briefing, Description
from peip.game import AnyGame, Observation
from peip.rulebook import rules_in_words
from peip.text_form import Schema, load_text_form

if TYPE_CHECKING:
    from peip.referee.match import Match
    from peip.rl.screen import Screen

_painting = threading.Lock()  # painters share their sprites and fonts


class Picture(Struct, frozen=True):
    size: tuple[int, int]
    rgb: bytes

    @property
    def hash(self) -> str:
        return sha256(self.rgb).hexdigest()[:32]

    def png(self, level: int = -1) -> bytes:
        """`level` is zlib's."""
        from PIL import Image  # here, since few matches have pictures

        image = Image.frombytes("RGB", self.size, self.rgb)
        image.save(file := io.BytesIO(), "png", compress_level=level)
        return file.getvalue()


class Describer:
    """Ask it of an observation as that is delivered, since an outside game's screen moves on."""

    def __init__(
        self,
        game: AnyGame,
        briefing: Briefing,
        numbers: Struct,
        shown_to_person: Callable[[], Observation | None],
    ) -> None:
        self.briefing = briefing
        self._game, self._numbers, self._shown_to_person = game, numbers, shown_to_person
        self._form = load_text_form(game)(game, briefing)
        self.can_do_nothing = self._form.can_do_nothing

    @classmethod
    def of(cls, match: "Match", seat: int) -> "Describer":
        briefing = match.briefing(seat)
        numbers = _announced(briefing.rules, match.numbers)
        return cls(match.game, briefing, numbers, partial(match.shown_to_person, seat))

    @cached_property
    def rules(self) -> str:
        """The rulebook that a person reads, if the game has one, and then its setting."""
        has_one = self._game.rulebook(self._numbers) is not None
        sections = rules_in_words(self._game, self._numbers).sections if has_one else ()
        parts = [f"## {each.title}\n{each.text}" for each in sections]
        return "\n\n".join([*parts, f"## This match\n{self._form.setting()}"])

    def text(self, seen: Observation) -> str:
        told = self._for_text(seen)
        return _lines(self._form.observation(told), self._form.choices(told), _rejections(seen))

    def caption(self, seen: Observation) -> str:
        """What must go with a picture alone."""
        return _lines(self._form.choices(self._for_text(seen)), _rejections(seen))

    def action_schema(self, seen: Observation) -> Schema:
        return self._form.action_schema(seen)

    def picture(self, seen: Observation, width: int | None = None) -> Picture:
        """Once for each observation, in order, since a view remembers."""
        shown = self._shown(seen) or seen
        with _painting:
            self._screen.see(shown)
            across, down = self._screen.size
            size = (width, round(down * width / across)) if width else (across, down)
            return Picture(size, self._screen.rgb(size))

    def describe(self, seen: Observation, forms: tuple[str, ...]) -> Description:
        return Description(
            rules=self.rules,
            text=self.text(seen) if "text" in forms else self.caption(seen),
            picture=self.picture(seen).png() if "picture" in forms else None,
        )

    @cached_property
    def _screen(self) -> "Screen":
        from peip.rl.screen import Screen  # it brings numpy

        return Screen(self._game, self.briefing)

    def _for_text(self, seen: Observation) -> object:
        return self._form.source(seen, partial(self._shown, seen))

    def _shown(self, seen: Observation) -> Observation | None:
        """With the seat's own tick, since the match's may count turns that are hidden."""
        shown = self._shown_to_person()
        return shown and replace(shown, tick=seen.tick, rejected=seen.rejected)


def data_url(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"


def _announced(rules: Struct, numbers: Struct) -> Struct:
    """A perturbation changes the numbers that a seat is told."""
    held = (rules, *(getattr(rules, name) for name in rules.__struct_fields__))
    return next((each for each in held if type(each) is type(numbers)), numbers)


def _rejections(seen: Observation) -> str:
    return "\n".join(f"An action of yours failed: {why}." for why in dict.fromkeys(seen.rejected))


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
