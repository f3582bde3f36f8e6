"""From what a participant typed or chose to the answer that is stored."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from peip.errors import BadInput
from peip_lab.studies.design import Answer, Question
from peip_lab.studies.records import tidy_answer

LONGEST_ANSWER = 2000
# With three digits after it, a comma could mean thousands.
_NUMBER = re.compile(r"[-+]?\d{1,12}(\.\d{1,12}|,(\d{1,2}|\d{4,12}))?", re.ASCII)

Given = str | Sequence[str]  # text or a choice; for a question with many, the choices


class UnusableAnswer(BadInput):
    def __init__(self, why: Literal["required", "not a number", "out of range", "not offered"]):
        super().__init__(why)
        self.why = why


def points_of(scale: Question) -> range:
    first = 1 if scale.least is None else int(scale.least)
    return range(first, int(scale.most or 0) + 1)


def read_answer(question: Question, given: Given) -> Answer:
    answer = tidy_answer(given)[:LONGEST_ANSWER] if isinstance(given, str) else list(given)
    if not answer:
        if question.required:
            raise UnusableAnswer("required")
        return ""
    match question.kind, given:
        case "text", str():
            return answer
        case "number", str():
            return _number(question, given)
        case "scale", str() if given in map(str, points_of(question)):
            return int(given)
        case "one", str() if given in question.choices:
            return given
        case "many", [*chosen] if set(chosen) <= set(question.choices):
            return [choice for choice in question.choices if choice in chosen]
    raise UnusableAnswer("not offered")


def _number(question: Question, typed: str) -> int | float:
    # Chinese input gives wide digits, and half the world writes a decimal comma.
    text = unicodedata.normalize("NFKC", typed).strip().replace("\N{MINUS SIGN}", "-")
    if not _NUMBER.fullmatch(text):
        raise UnusableAnswer("not a number")
    number = float(text.replace(",", "."))
    too_low = question.least is not None and number < question.least
    if too_low or (question.most is not None and number > question.most):
        raise UnusableAnswer("out of range")
    return int(number) if number.is_integer() else number
