"""What a participant is asked: questions, the items of consent, and who may take part."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf

from msgspec.structs import replace

from peip.errors import quoted, unknown
from peip.yamlfile import Node
from peip_lab.studies.design import ConsentItem, Question, QuestionType, ScreeningRule
from peip_lab.studies.design_file.values import (
    Keys,
    bounds,
    few_items,
    flag,
    items,
    new_id,
    number,
    text,
)

_MOST_QUESTIONS, _MOST_CHOICES, _MOST_POINTS, _MOST_ITEMS = 30, 12, 11, 20
_COMMON_KEYS = ("id", "text", "type", "required")
_OWN_KEYS: dict[QuestionType, tuple[str, ...]] = {
    "text": (),
    "number": ("least", "most", "bands"),
    "one": ("choices",),
    "many": ("choices",),
    "scale": ("least", "most", "anchors"),
}


def read_questions(node: Node | None, earlier: Sequence[Question] = ()) -> list[Question]:
    questions: list[Question] = []
    for item in few_items(node, _MOST_QUESTIONS, "questions"):
        questions.append(_question(item, [each.id for each in (*earlier, *questions)]))
    return questions


def read_consent_items(node: Node | None) -> list[ConsentItem]:
    found: list[ConsentItem] = []
    for item in few_items(node, _MOST_ITEMS, "items of consent"):
        keys = item.given("an item of consent", ConsentItem.__struct_fields__)
        name = new_id(item, keys, "an item of consent", [each.id for each in found])
        if "text" not in keys:
            raise item.error('an item of consent needs a "text" to agree to')
        required, for_release = flag(keys, "required", default=True), flag(keys, "for_release")
        if not required and "for_release" not in keys:
            raise item.error(
                f"{quoted(name)} is optional, so say what a no means: add for_release: yes to "
                "leave that person out of a release, or for_release: no only to record it"
            )
        found.append(ConsentItem(name, text(keys, "text"), required, for_release))
    return found


def read_screening(node: Node | None, before: Sequence[Question]) -> list[ScreeningRule]:
    rules: list[ScreeningRule] = []
    for item in items(node):
        keys = item.given("a screening rule", ScreeningRule.__struct_fields__)
        question = _screened_question(item, keys, before)
        if any(rule.question == question.id for rule in rules):
            raise item.error(f"{quoted(question.id)} has two rules; join them")
        rule = _choice_rule if question.choices else _number_rule
        rules.append(rule(item, keys, question))
    return rules


def _question(item: Node, taken: Sequence[str]) -> Question:
    keys = item.given("a question", Question.__struct_fields__)
    name = new_id(item, keys, "a question", taken)
    if "text" not in keys:
        raise item.error('a question needs a "text"')
    choices = [each.text("a choice") for each in items(keys.get("choices"))]
    question = Question(name, text(keys, "text"), choices, _type(keys), flag(keys, "required"))
    for key, node in keys.items():
        if key not in (*_COMMON_KEYS, *_OWN_KEYS[question.kind]) and node.value:
            fitting = " or ".join(kind for kind, own in _OWN_KEYS.items() if key in own)
            raise node.error(f'{quoted(key)} goes with "type: {fitting}"; say so, or remove it')
    if question.kind in ("one", "many"):
        _check_choices(keys.get("choices", item), question)
    if question.kind == "number":
        return _as_number(question, keys)
    return _as_scale(question, item, keys) if question.kind == "scale" else question


def _type(keys: Keys) -> QuestionType | None:
    if "type" not in keys:
        return None
    typed = text(keys, "type").lower()
    for kind in _OWN_KEYS:
        if kind == typed:
            return kind
    raise keys["type"].error(unknown("type of question", typed, _OWN_KEYS))


def _check_choices(node: Node, question: Question) -> None:
    choices = question.choices
    if not 2 <= len(choices) <= _MOST_CHOICES:
        raise node.error(f'give 2 to {_MOST_CHOICES} "choices", as in [yes, no]')
    # Earlier releases took any choices, and a file of theirs names no type.
    if question.type and (len(set(choices)) < len(choices) or not all(choices)):
        raise node.error("a choice is blank, or is given twice")


def _as_number(question: Question, keys: Keys) -> Question:
    least, most = bounds(keys)
    bands = [number("a band", each) for each in items(keys.get("bands"))]
    if any(low >= high for low, high in pairwise(bands)):
        raise keys["bands"].error("give the start of each band in rising order, as in [25, 35, 45]")
    question = replace(question, least=least, most=most, bands=bands)
    lowest, highest = _span(question)
    if not all(lowest <= start <= highest for start in bands):
        raise keys["bands"].error('a band starts outside "least" and "most"')
    return question


def _as_scale(question: Question, item: Node, keys: Keys) -> Question:
    anchors = [each.text("an anchor") for each in items(keys.get("anchors"))]
    least, most = bounds(keys)
    least = 1 if least is None else least
    if most is None and len(anchors) <= 2:
        raise item.error('say where the scale ends, as in "most: 7"')
    most = least + len(anchors) - 1 if most is None else most
    points = most - least + 1
    if least % 1 or most % 1 or not 2 <= points <= _MOST_POINTS:
        raise keys.get("most", item).error(
            f"a scale has 2 to {_MOST_POINTS} whole points; this one runs from {least} to {most}"
        )
    if len(anchors) not in (0, 2, points):
        raise keys["anchors"].error(
            f"give 2 anchors, for the ends, or one for each of the {points} points, "
            f"not {len(anchors)}; put quotes around one that has a comma"
        )
    return replace(question, least=least, most=most, anchors=anchors)


def _screened_question(item: Node, keys: Keys, before: Sequence[Question]) -> Question:
    if "question" not in keys:
        raise item.error('a screening rule needs a "question": the id of one of questions_before')
    name, asked = text(keys, "question"), {each.id: each for each in before}
    if name not in asked:
        there = f"which has {', '.join(asked)}" if asked else "which is empty"
        raise keys["question"].error(f"{quoted(name)} is not in questions_before, {there}")
    if asked[name].kind == "text":
        raise keys["question"].error(
            f'{quoted(name)} takes free text, which cannot screen; give it "type: number" '
            "or choices"
        )
    return asked[name]


def _choice_rule(item: Node, keys: Keys, question: Question) -> ScreeningRule:
    if "least" in keys or "most" in keys or not items(keys.get("accept")):
        example = f"accept: [{question.choices[0]}]"
        raise item.error(f"{quoted(question.id)} has choices, so give only {quoted(example)}")
    spellings = {each.casefold(): each for each in question.choices}
    accept = []
    for node in items(keys["accept"]):
        if (typed := node.text("accept")).casefold() not in spellings:
            raise node.error(unknown("choice", typed, question.choices))
        accept.append(typed if typed in question.choices else spellings[typed.casefold()])
    if set(accept) == set(question.choices):
        raise keys["accept"].error("it accepts every choice, so it screens no one")
    return ScreeningRule(question.id, accept)


def _number_rule(item: Node, keys: Keys, question: Question) -> ScreeningRule:
    least, most = bounds(keys)
    if "accept" in keys or (least, most) == (None, None):
        raise item.error(f'{quoted(question.id)} takes a number, so give only "least" or "most"')
    rule = ScreeningRule(question.id, least=least, most=most)
    (low, high), (lowest, highest) = _span(rule), _span(question)
    if low > highest or high < lowest:
        raise item.error(f"no answer that {quoted(question.id)} allows can meet this rule")
    if low <= lowest and highest <= high:
        raise item.error(
            f"{quoted(question.id)} allows no answer that fails this rule, so it screens no one; "
            'widen the question\'s "least" or "most"'
        )
    return rule


def _span(of: Question | ScreeningRule) -> tuple[float, float]:
    return -inf if of.least is None else of.least, inf if of.most is None else of.most
