"""A browser's page for each step of a visit, and the reading of its untrusted answer."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from peip.game import AnyGame
from peip.rulebook import RuleSection
from peip.view import Cue
from peip.view_loading import load_view
from peip_app.online.inbound import Answer
from peip_app.online.match_stream import legend_of
from peip_app.online.outbound import Field, Page, ReactionTest, SoundCheck
from peip_app.online.screen import Unusable
from peip_app.study import wording
from peip_app.translation import tr
from peip_lab.studies import steps
from peip_lab.studies.answers import Given, UnusableAnswer, points_of, read_answer
from peip_lab.studies.design import Question
from peip_lab.studies.records import SOONEST_MS, WAIT_MS, Reactions

Reader = Callable[[Answer], object]


def page_for(step: steps.Page) -> tuple[Page, Reader]:
    words = wording.words_for(step)
    values = list(words.answers.values())
    text = wording.unwrapped(words.text)
    page = Page(words.title, text, list(words.answers), sections=words.sections)
    match step:
        case steps.AskConsent():
            ticks = [Field(each.id, "tick", wording.consent_caption(each)) for each in step.items]
            return replace(page, fields=ticks), partial(_consent, step, values)
        case steps.AskQuestions(questions):
            return replace(page, fields=_fields(questions)), partial(_given, questions)
        case steps.AskComprehension():
            asked = wording.questions_on(step.rulebook)
            page = replace(page, fields=_fields(asked), folded=tr("Show the rules again"))
            return page, partial(_choices, asked)
        case steps.AskSoundSides():
            return replace(page, activity=_sounds(step)), partial(_sides, len(step.sides), values)
        case steps.MeasureReaction(trials):
            test = ReactionTest(trials, WAIT_MS, SOONEST_MS)
            return replace(page, activity=test), partial(_reactions, trials)
        case steps.TakeBreak(seconds):
            page = replace(page, wait_seconds=seconds)
        case steps.ShowFlags():
            rows = wording.flag_rows(step.flags).values()
            lines = (f"{key}: {value}" + (bound and f" ({bound})") for key, value, bound in rows)
            page = replace(page, sections=[RuleSection(tr("Measured"), "\n".join(lines))])
    return page, lambda answer: values[answer.button]


def controls_of(game: AnyGame) -> RuleSection:
    """For the page before a match, since a study may have no tutorial."""
    lines = [*legend_of(load_view(game).controls), tr("Esc pauses, and shows how to stop.")]
    return RuleSection(tr("Controls"), "\n".join(lines))


def _fields(questions: Sequence[Question]) -> list[Field]:
    return [
        Field(
            each.id,
            each.kind,
            wording.question_heading(each),
            [*map(str, points_of(each))] if each.kind == "scale" else each.choices,
            each.anchors,
        )
        for each in questions
    ]


def _sounds(step: steps.AskSoundSides) -> SoundCheck:
    return SoundCheck(
        [
            (wording.play_caption(number, len(step.sides)), Cue("go", wording.PANS[side]))
            for number, side in enumerate(step.sides, start=1)
        ]
    )


def _consent(step: steps.AskConsent, values: Sequence[object], answer: Answer) -> set[str] | None:
    if not values[answer.button]:
        return None
    ticked = {item.id for item in step.items if answer.fields.get(item.id)}
    if any(item.required and item.id not in ticked for item in step.items):
        raise Unusable({"": wording.consent_wanting()})
    return ticked


def _given(questions: Sequence[Question], answer: Answer) -> dict[str, Given]:
    given, problems = {each.id: answer.fields.get(each.id, "") for each in questions}, {}
    for question in questions:
        try:
            read_answer(question, given[question.id])
        except UnusableAnswer as unusable:
            problems[question.id] = wording.advice_on(question, unusable)
    if problems:
        raise Unusable(problems)
    return dict(given)


def _choices(questions: Sequence[Question], answer: Answer) -> dict[str, int]:
    given = _given(questions, answer)
    return {each.id: each.choices.index(str(given[each.id])) for each in questions}


def _sides(count: int, values: Sequence[object], answer: Answer) -> list[object]:
    if len(answer.heard) != count or max(answer.heard) >= len(values):
        raise Unusable
    return [values[button] for button in answer.heard]


def _reactions(trials: int, answer: Answer) -> Reactions:
    if len(answer.reactions_ms) != trials:
        raise Unusable
    return Reactions([round(ms, 1) for ms in answer.reactions_ms], answer.too_soon)
