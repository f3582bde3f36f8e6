"""What each step of a visit says, in the participant's language, for the window and a browser."""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from peip.rulebook import Rulebook, RuleSection
from peip_app.translation import tr
from peip_lab.studies import steps
from peip_lab.studies.answers import UnusableAnswer
from peip_lab.studies.design import ConsentItem, Question
from peip_lab.studies.flags import Flag

PANS = {"left": -1.0, "right": 1.0}  # of the sound check


class Words(Struct, frozen=True):
    title: str
    text: str
    answers: Mapping[str, object]  # by a button's caption
    sections: Sequence[RuleSection] = ()


def words_for(step: steps.Page) -> Words:  # noqa: C901 (a case a step)
    go_on = {tr("Continue"): None}
    match step:
        case steps.AskConsent():
            answers = {tr("I agree to take part"): True, tr("I do not agree"): False}
            return Words(step.title, step.text, answers)
        case steps.AskPseudonym():
            text = tr(
                "Type the pseudonym that you were given, or make one up that you will remember. Do "
                "not use your name."
            )
            return Words(tr("Your pseudonym"), text, go_on)
        case steps.AskSamePerson():
            text = tr("Someone has already enrolled as {name}. Was that you?", name=step.pseudonym)
            answers = {tr("Yes, that was me"): True, tr("No, I am someone else"): False}
            return Words(tr("The same person?"), text, answers)
        case steps.AskQuestions():
            title = tr("About that match") if step.about_match else tr("A few questions")
            return Words(title, "", go_on)
        case steps.ShowInstructions():
            lifted = tr("The instructions for the last matches no longer apply.")
            text = f"{lifted}\n\n{step.text}".strip() if step.replacing else step.text
            return Words(tr("What you will do"), text, go_on)
        case steps.ShowRules():
            title = tr("The rules have changed") if step.changed else tr("The rules")
            gone = (tr("This rule no longer holds: {title}", title=tr(t)) for t in step.dropped)
            return Words(title, "\n\n".join(gone), go_on, step.rulebook.filled_in(tr).sections)
        case steps.AskComprehension():
            text = tr("These show whether we have explained the game well.")
            rules = step.rulebook.filled_in(tr).sections
            return Words(tr("Check your understanding"), text, go_on, rules)
        case steps.ExplainMistakes():
            wrong = step.rulebook.filled_in(tr).questions
            explained = [RuleSection(each.text, each.explanation) for each in wrong]
            again = {tr("Try again"): None}
            return Words(tr("Not quite"), "", again if step.asked_again else go_on, explained)
        case steps.AskSoundSides():
            return _sound_check(step)
        case steps.MeasureReaction():
            told = tr("Press Space as soon as the disc lights up.")
            return Words(tr("Your reaction time"), told, {tr("Start"): None})
        case steps.TakeBreak():
            return Words(tr("A short break"), tr("Rest your eyes and hands."), go_on)
        case steps.AnnounceMatch():
            return _announcement(step)
        case steps.ShowFlags():
            return Words(tr("Quality flags"), _verdict_on(step.flags), go_on)
        case steps.CallResearcher("match not stored"):
            return trouble(tr("That match could not be stored. Is the disk full?"))
        case steps.CallResearcher():
            return trouble(
                tr("Another player or the game keeps failing. Any log is in the data folder.")
            )
        case steps.Farewell():
            return _farewell(step)


def trouble(text: str) -> Words:
    return Words(tr("Please fetch the researcher"), text, {tr("Close"): None})


def unwrapped(text: str) -> str:
    """A file's lines are wrapped for its editor, and only a blank one parts paragraphs."""
    return re.sub(r"(?<=\S) *\n(?=[^\s•*-])", " ", text)


def consent_caption(item: ConsentItem) -> str:
    return item.text if item.required else f"{item.text} {tr('(optional)')}"


def consent_wanting() -> str:
    return tr("To take part, you must agree to each that is not optional.")


def question_heading(question: Question) -> str:
    text = question.text
    if question.kind == "many":
        text += f" {tr('(Choose any that apply.)')}"
    return text if question.required else f"{text} {tr('(optional)')}"


def advice_on(question: Question, unusable: UnusableAnswer) -> str:
    least, most = question.least, question.most
    if unusable.why == "not a number":
        return tr("Please type a number, such as 25 or 2.5.")
    if unusable.why != "out of range":
        return tr("Please answer this one.")
    if least is not None and most is not None:
        return tr("Please give a number from {least} to {most}.", least=least, most=most)
    if least is not None:
        return tr("Please give a number of at least {least}.", least=least)
    return tr("Please give a number of at most {most}.", most=most)


def play_caption(number: int, count: int) -> str:
    return tr("Play sound {number} of {count}", number=number, count=count)


def questions_on(rulebook: Rulebook) -> list[Question]:
    """Without their right answers."""
    asked = rulebook.filled_in(tr).questions
    return [Question(each.id, each.text, list(each.choices), required=True) for each in asked]


def flag_rows(flags: Sequence[Flag]) -> dict[Flag, tuple[str, str, str]]:
    """Its key, what was measured, and its bound."""
    return {
        flag: (flag.key, f"{flag.value:g}{flag.unit}", _bound(flag))
        for flag in flags
        if flag.value is not None
    }


def _bound(flag: Flag) -> str:
    return (
        "" if flag.bound is None else f"{'≥' if flag.at_least else '≤'} {flag.bound:g}{flag.unit}"
    )


def _verdict_on(flags: Sequence[Flag]) -> str:
    if past := ", ".join(flag.key for flag in flags if flag.excludes):
        return tr("A scored match like this would be left out, for {flags}.", flags=past)
    return tr("A scored match like this would count.")


def _sound_check(step: steps.AskSoundSides) -> Words:
    text = tr("Put on your headphones. Play each sound, and say which side it came from.")
    if step.again:
        advice = tr("Some were missed. Is the volume too low, or are left and right swapped?")
        text = f"{advice}\n\n{text}"
    answers = {tr("Left"): "left", tr("I hear nothing"): None, tr("Right"): "right"}
    return Words(tr("Sound check"), text, answers)


def _announcement(step: steps.AnnounceMatch) -> Words:
    counts = {"number": step.number, "count": step.count}
    if step.practice:
        title, text = tr("Practice {number} of {count}", **counts), tr("This one does not count.")
    else:
        title = tr("Match {number} of {count}", **counts)
        urging = tr("This one counts. Score as well as you can.")
        text = urging if step.urge else tr("This one counts.")
    if step.again:
        text = f"{tr('Your last try at this match was cut off, so it starts anew.')} {text}"
    return Words(title, text, {tr("Start"): None})


def _farewell(step: steps.Farewell) -> Words:
    if step.why == "finished":
        return Words(tr("Thank you"), step.text, {tr("Finish"): None})
    texts = [
        tr("Nothing about you has been stored this time."),
        tr("If you took part before, the researcher can erase that for you."),
    ]
    if step.why == "screened out":
        stored = tr("Your pseudonym and your answers have not been stored.")
        texts = [screened_out(step.text), stored]
    return Words(tr("Thank you"), "\n\n".join(texts), {tr("Close"): None})


def screened_out(own_text: str) -> str:
    return own_text or tr("This study is meant for a different group of people, so it ends here.")
