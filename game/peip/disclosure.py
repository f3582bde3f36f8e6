"""A game's own statement of who may know what, which the audit holds its observations to.

Write it from the rule book, sharing no code with `observe`: a fault in both would hide itself.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from peip.chance import Stream

World = TypeVar("World")
Seen = TypeVar("Seen")
Act = TypeVar("Act")

PUBLIC = "public"


class Disclosure(ABC, Generic[World, Seen, Act]):
    fields: ClassVar[Mapping[type, Mapping[str, str]]]
    """For each Struct in a world, each field: `PUBLIC`, or in plain words who may know it.

    The audit fails on a field that is missing here, and on a secret one that no twin changes.
    """

    parts: ClassVar[Sequence[str]]
    """The parts of a world that `redraw` can change one at a time. A finding names one."""

    options: ClassVar[Sequence[Mapping[str, object]]] = ({},)
    """Changes of rule numbers that bring secrets of their own. The audit plays each in turn."""

    @abstractmethod
    def copy(self, world: World) -> World:
        """A world that can be changed and stepped without touching this one."""

    @abstractmethod
    def redraw(self, world: World, part: str, blind: int | None, chance: Stream) -> None:
        """Draw one part of the world anew, in place.

        Only what the seat `blind` should not know may change, which makes the world a twin of
        what it was. With `None`, anything of that part may change, seen or not.
        """

    @abstractmethod
    def knowledge(self, world: World, seat: int) -> Mapping[str, object]:
        """All that a fair seat is entitled to know of this moment, by name, in any form."""

    def news(self, world: World, seat: int, events: Sequence[Any]) -> Sequence[object]:
        """What it is entitled to know of the events that `step` has just returned. Optional."""
        return ()

    @abstractmethod
    def probe(self, seen: Seen, chance: Stream) -> Act | None:
        """Any action to try. Illegal ones should come up too, since a refusal could leak."""
