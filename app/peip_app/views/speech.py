"""What a screen reader is told of a view, in the window and on a page alike."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from msgspec import Struct

from peip_app.translation import tr

_STOPS = tuple(".:?”\N{IDEOGRAPHIC FULL STOP}")


class Speech(Struct, frozen=True):
    turn: object = None  # when it changes, everything is said afresh
    sentences: tuple[str, ...] = ()

    def whole(self) -> str:
        return _joined(self.sentences)

    def since(self, before: "Speech") -> str:
        """Within a turn, only what has changed. Empty if there is nothing new."""
        said = before.sentences if before.turn == self.turn else ()
        return _joined([each for each in self.sentences if each not in said])


class Speaking(ABC):
    """A view that can put its picture into words."""

    @abstractmethod
    def speech(self) -> Speech: ...


def _joined(sentences: Sequence[str]) -> str:
    closed = tr("{sentence}.")
    return " ".join(s if s.endswith(_STOPS) else closed.format(sentence=s) for s in sentences)
