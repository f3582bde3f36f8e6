"""A game's one account of its rules, in words: the same for a person and for a language model."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from peip.errors import BadInput, describe_error

if TYPE_CHECKING:
    from peip.game import AnyGame


class RuleSection(Struct, frozen=True):
    title: str
    text: str  # a blank line parts paragraphs


class CheckQuestion(Struct, frozen=True):
    """It tells whether a person has understood."""

    id: str
    text: str
    choices: Sequence[str]
    right: int  # among the choices
    explanation: str  # for someone who chose wrongly


class Rulebook(Struct, frozen=True):
    """Names in braces stand for `values`, so that one translation serves any rule numbers."""

    sections: Sequence[RuleSection]
    questions: Sequence[CheckQuestion] = ()
    values: Mapping[str, object] = {}

    def filled_in(self, translate: Callable[[str], str] = str) -> "Rulebook":
        def fill(text: str) -> str:
            return translate(text).format_map(self.values)

        return Rulebook(
            [RuleSection(fill(each.title), fill(each.text)) for each in self.sections],
            [
                CheckQuestion(
                    q.id, fill(q.text), list(map(fill, q.choices)), q.right, fill(q.explanation)
                )
                for q in self.questions
            ],
        )


def rules_in_words(
    game: "AnyGame", numbers: Struct, translate: Callable[[str], str] = str
) -> Rulebook:
    """The game's rulebook, filled in. One that is missing or faulty is bad input."""
    try:
        book = game.rulebook(numbers)
        filled = book and book.filled_in(translate)
    except Exception as error:  # in another package's code or text
        raise BadInput(
            f"{game.name}: its rulebook failed with {describe_error(error)}; mend its `rulebook`"
            " method, where each name in braces needs a value"
        ) from error
    if filled is None:
        raise BadInput(f"{game.name} has no rulebook; its class needs a `rulebook` method")
    return filled
