"""The pages on which a visit in a browser ends, each with its code for the recruiting platform."""

from collections.abc import Sequence

from msgspec.structs import replace

from peip.rulebook import RuleSection
from peip_app.online.outbound import Code, Link, Page
from peip_app.online.settings import Ending, PilotSettings, Settings
from peip_app.study import wording
from peip_app.translation import tr
from peip_lab.studies import steps
from peip_lab.studies.design import Design


def farewell(
    settings: Settings, step: steps.Farewell, finished: bool, scripted: bool = False
) -> Page:
    if step.why == "declined":
        return _page(settings, "declined", tr("Thank you"), _nothing_stored())
    told = tr(
        "Your own code, below, is not for the site that sent you. Keep it: with it you can have "
        "your data erased, at this address:"
    )
    ending: Ending = "finished" if finished else "stopped"
    if finished and scripted and "scripted" in settings.codes:
        ending = "scripted"
    page = _page(settings, ending, tr("Thank you"), wording.unwrapped(step.text))
    return replace(page, codes=[*page.codes, Code(told, step.code, "?withdraw")])


def screened_out(settings: Settings, design: Design) -> Page:
    kept = tr("Your answers have not been stored. We keep only your id, and that it ended here.")
    text = f"{wording.unwrapped(wording.screened_out(design.screened_out))}\n\n{kept}"
    return _page(settings, "screened_out", tr("Thank you"), text)


def turned_away(settings: Settings, shortfalls: Sequence[str]) -> Page:
    sorry = tr("We are sorry. For the scores to be fair, everyone must play in like conditions.")
    text = "\n\n".join([sorry, "\n".join(f"• {each}" for each in shortfalls), _nothing_stored()])
    page = _page(settings, "turned_away", tr("This study cannot run here as things are"), text)
    return replace(page, buttons=[tr("Check again")])


def browser_used(settings: Settings) -> Page:
    text = tr(
        "Each person can take part once. If that was you, please use the link that you began with."
    )
    title = tr("This study has been begun in this browser with another link")
    return _page(settings, "turned_away", title, text)


def full(settings: Settings) -> Page:
    text = tr("It has all the participants that it needs. Thank you for your interest.")
    title = tr("This study is closed") if settings.closed else tr("This study is full")
    return _page(settings, "full", title, f"{text} {_nothing_stored()}")


def waited_too_long(settings: Settings) -> Page:
    text = tr("We are sorry to have kept you waiting. You can reload this page to try again.")
    return _page(settings, "full", tr("No place has come free"), text)


def replaced(settings: Settings, step: steps.Farewell) -> Page:
    why = tr("You were away for so long that your place has gone to someone else.")
    page = farewell(settings, step, finished=False)
    return replace(page, title=tr("Your visit has ended"), text=f"{why}\n\n{page.text}".strip())


def come_back_later() -> Page:
    text = tr("What you have done so far is safe. Please come back later, by the same link.")
    return Page(tr("This study is paused for a test"), text)


def idle() -> Page:
    text = tr("Nothing has happened for a while. To go on, reload this page.")
    return Page(tr("Are you still there?"), text)


def erased(settings: Settings | None, debrief: str = "") -> Page:
    """With no debriefing for a link alone, which someone else might hold.

    With no settings there is no code, as for someone who may have finished and been given theirs.
    """
    text = tr(
        "Your data have been erased. All that is left is a one-way mark, so that your link and "
        "your browser cannot be used for this study again."
    )
    title, told = tr("You have withdrawn"), wording.unwrapped(debrief)
    page = _page(settings, "stopped", title, text) if settings else Page(title, text)
    about = RuleSection(tr("What everyone is told at the end of the study"), told)
    return replace(page, sections=[about] if told else [])


def erasing_and_pay() -> str:
    return tr(
        "Erasing also removes the record by which you would be paid, so if you are owed anything, "
        "claim it first."
    )


def _nothing_stored() -> str:
    return tr("Nothing about you has been stored this time.")


def _page(settings: Settings, ending: Ending, title: str, text: str) -> Page:
    code, address = settings.codes.get(ending), settings.redirect_for(ending)
    told = tr("Your completion code") if ending == "finished" else tr("Your return code")
    if address and isinstance(settings, PilotSettings):
        shown = tr("Outside a pilot, a button here leads to {address}", address=address)
        text, address = f"{text}\n\n{shown}".strip(), None
    link = Link(tr("Return to the site that sent you"), address) if address else None
    return Page(title, text, codes=[Code(told, code)] if code else [], link=link)
