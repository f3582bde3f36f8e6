"""The window's page for each step of a visit."""

from peip_app.sound.speaker import Speaker
from peip_app.study.pages import (
    BreakPage,
    ConsentPage,
    FlagsPage,
    Page,
    PseudonymPage,
    code_labels,
    rule_sections,
)
from peip_app.study.question_pages import ComprehensionPage, QuestionsPage
from peip_app.study.reaction import ReactionPages
from peip_app.study.sound_check import SoundCheckPage
from peip_app.study.wording import trouble, words_for
from peip_app.translation import tr
from peip_lab.studies import steps


def page_for(step: steps.Page, speaker: Speaker) -> Page | ReactionPages:  # noqa: C901 (a case a step)
    words = words_for(step)
    match step:
        case steps.AskConsent():
            return ConsentPage(words, step.items)
        case steps.AskPseudonym():
            return PseudonymPage(words, step.last_one)
        case steps.AskQuestions():
            return QuestionsPage(words.title, words.text, step.questions)
        case steps.AskComprehension():
            return ComprehensionPage(words, step.rulebook)
        case steps.AskSoundSides() if speaker.problem:
            text = tr("This computer makes no sound. Please tell the researcher before you go on.")
            return Page(words.title, text, {tr("Continue"): None})
        case steps.AskSoundSides():
            return SoundCheckPage(words, speaker, step.sides)
        case steps.MeasureReaction():
            return ReactionPages(words, step.trials)
        case steps.TakeBreak():
            return BreakPage(words, step.seconds)
        case steps.ShowFlags():
            return FlagsPage(words, step.flags)
    code = code_labels(step.code) if isinstance(step, steps.Farewell) and step.code else []
    page = Page(words.title, words.text, words.answers, *rule_sections(words.sections), *code)
    if code or isinstance(step, steps.ShowRules):
        page.setFocusProxy(page.sheet)  # it opens at the top, and a stray Enter skips nothing
    return page


def trouble_page(text: str) -> Page:
    words = trouble(text)
    return Page(words.title, words.text, words.answers)
