"""What a visit can show, as plain data. Each says what a screen answers it with."""

from collections.abc import Generator, Sequence
from typing import Any, Literal, TypeVar

from msgspec import Struct

from peip.rulebook import Rulebook
from peip_lab.live.plan import Plan
from peip_lab.studies.design import ConsentItem, Question
from peip_lab.studies.flags import Flag

Side = Literal["left", "right"]


class AskConsent(Struct, frozen=True):
    """The ids of the items that were ticked, or `None` for a refusal."""

    title: str
    text: str
    items: Sequence[ConsentItem]


class AskPseudonym(Struct, frozen=True):
    """Text."""

    last_one: Literal["taken", "finished"] | None = None  # why it is asked again


class AskSamePerson(Struct, frozen=True):
    """Yes or no."""

    pseudonym: str


class AskQuestions(Struct, frozen=True):
    """What was typed or chosen, by id, as `answers.read_answer` takes it."""

    questions: Sequence[Question]
    about_match: bool = False


class ShowInstructions(Struct, frozen=True):
    text: str
    replacing: bool = False  # those of the last condition


class ShowRules(Struct, frozen=True):
    rulebook: Rulebook
    changed: bool = False  # then it has only the sections that differ from the last match's
    dropped: Sequence[str] = ()  # the titles of sections that no longer hold


class AskComprehension(Struct, frozen=True):
    """The number of the choice that was made, by id."""

    rulebook: Rulebook  # with only the questions to ask


class ExplainMistakes(Struct, frozen=True):
    rulebook: Rulebook  # with only the questions that were answered wrongly
    asked_again: bool


class AskSoundSides(Struct, frozen=True):
    """The side that each sound seemed to come from, or `None` if the screen can make no sound."""

    sides: Sequence[Side]
    again: bool


class MeasureReaction(Struct, frozen=True):
    """`records.Reactions`."""

    trials: int


class TakeBreak(Struct, frozen=True):
    seconds: int


class AnnounceMatch(Struct, frozen=True):
    practice: bool
    number: int
    count: int
    urge: bool = True  # them to score, which would compete with a condition's instructions
    again: bool = False  # an earlier try at it was cut off


class ShowFlags(Struct, frozen=True):
    """For the researcher, in a pilot."""

    flags: Sequence[Flag]


class CallResearcher(Struct, frozen=True):
    """The visit cannot go on for now."""

    why: Literal["match not stored", "an agent fails"]


class Farewell(Struct, frozen=True):
    why: Literal["declined", "screened out", "finished"]
    text: str = ""
    code: str = ""  # to withdraw by


Page = (
    AskConsent
    | AskPseudonym
    | AskSamePerson
    | AskQuestions
    | ShowInstructions
    | ShowRules
    | AskComprehension
    | ExplainMistakes
    | AskSoundSides
    | MeasureReaction
    | TakeBreak
    | AnnounceMatch
    | ShowFlags
    | CallResearcher
    | Farewell
)
Step = Page | Plan  # a match is answered with whether it was played to its end
T = TypeVar("T")
Steps = Generator[Step, Any, T]  # each `yield` is a step, and gets its answer
