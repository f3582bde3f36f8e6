"""The page that shows each step of a visit, in the participant's language."""

from peip_app import theme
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
from peip_app.translation import tr
from peip_lab.studies import steps


def page_for(step: steps.Page, speaker: Speaker) -> Page | ReactionPages:  # noqa: C901 (a case a step)
    go_on = {tr("Continue"): None}
    match step:
        case steps.AskConsent():
            return ConsentPage(step.title, step.text, step.items)
        case steps.AskPseudonym():
            return PseudonymPage(step.last_one)
        case steps.AskSamePerson():
            text = tr("Someone has already enrolled as {name}. Was that you?", name=step.pseudonym)
            answers = {tr("Yes, that was me"): True, tr("No, I am someone else"): False}
            return Page(tr("The same person?"), text, answers)
        case steps.AskQuestions():
            title = tr("About that match") if step.about_match else tr("A few questions")
            return QuestionsPage(title, "", step.questions)
        case steps.ShowInstructions():
            lifted = tr("The instructions for the last matches no longer apply.")
            text = f"{lifted}\n\n{step.text}".strip() if step.replacing else step.text
            return Page(tr("What you will do"), text, go_on)
        case steps.ShowRules():
            title = tr("The rules have changed") if step.changed else tr("The rules")
            gone = (tr("This rule no longer holds: {title}", title=tr(t)) for t in step.dropped)
            sections = rule_sections(step.rulebook.filled_in(tr).sections)
            page = Page(title, "\n\n".join(gone), go_on, *sections)
            page.setFocusProxy(page.sheet)  # so that it opens at the top, and Enter skips nothing
            return page
        case steps.AskComprehension():
            return ComprehensionPage(step.rulebook)
        case steps.ExplainMistakes():
            return _explanations(step)
        case steps.AskSoundSides() if speaker.problem:
            text = tr("This computer makes no sound. Please tell the researcher before you go on.")
            return Page(tr("Sound check"), text, go_on)
        case steps.AskSoundSides():
            return SoundCheckPage(speaker, step.sides, step.again)
        case steps.MeasureReaction():
            return ReactionPages(step.trials)
        case steps.TakeBreak():
            return BreakPage(step.seconds)
        case steps.AnnounceMatch():
            return _announcement(step)
        case steps.ShowFlags():
            return FlagsPage(step.flags)
        case steps.CallResearcher("match not stored"):
            return trouble_page(tr("That match could not be stored. Is the disk full?"))
        case steps.CallResearcher():
            return trouble_page(
                tr("The opponent or the game keeps failing. Any log is in the data folder.")
            )
        case steps.Farewell():
            return _farewell(step)


def trouble_page(text: str) -> Page:
    return Page(tr("Please fetch the researcher"), text, {tr("Close"): None})


def _explanations(step: steps.ExplainMistakes) -> Page:
    parts = (
        theme.column(theme.label(each.text, "section"), theme.label(each.explanation, "large"))
        for each in step.rulebook.filled_in(tr).questions
    )
    caption = tr("Try again") if step.asked_again else tr("Continue")
    return Page(tr("Not quite"), "", {caption: None}, *parts)


def _announcement(step: steps.AnnounceMatch) -> Page:
    counts = {"number": step.number, "count": step.count}
    if step.practice:
        title, text = tr("Practice {number} of {count}", **counts), tr("This one does not count.")
    else:
        title = tr("Match {number} of {count}", **counts)
        urging = tr("This one counts. Score as well as you can.")
        text = urging if step.urge else tr("This one counts.")
    return Page(title, text, {tr("Start"): None})


def _farewell(step: steps.Farewell) -> Page:
    if step.why == "finished":
        page = Page(tr("Thank you"), step.text, {tr("Finish"): None}, *code_labels(step.code))
        page.setFocusProxy(page.sheet)  # a stray Enter must not take the code away
        return page
    texts = [
        tr("Nothing about you has been stored this time."),
        tr("If you took part before, the researcher can erase that for you."),
    ]
    if step.why == "screened out":
        usual = tr("This study is meant for a different group of people, so it ends here.")
        texts = [step.text or usual, tr("Your pseudonym and your answers have not been stored.")]
    return Page(tr("Thank you"), "\n\n".join(texts), {tr("Close"): None})
