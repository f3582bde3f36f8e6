"""A visit from consent to debrief. Each `yield` shows a page or a match, and gives its answer."""

from collections.abc import Generator
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from peip.chance import Seed
from peip.errors import BadInput
from peip.registry import full_name
from peip_app.study.pages import (
    BreakPage,
    ConsentPage,
    FlagsPage,
    Page,
    PseudonymPage,
    QuestionsPage,
)
from peip_app.study.reaction import ReactionTest
from peip_app.translation import tr
from peip_lab.live.plan import Plan, plan_match, plan_tutorial
from peip_lab.live.purposes import STUDY
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design import Study
from peip_lab.studies.flags import flags
from peip_lab.studies.records import AFTER, BEFORE, REACTION, TUTORIAL, Answers, Passed
from peip_lab.studies.visit import Visit

Steps = Generator[QWidget | Plan, Any, None]
_MOST_FORFEITS = 2  # by the opponent, one after the other


def itinerary(catalogue: Catalogue, study: Study, pilot: bool = False) -> Steps:
    design = study.design
    if (yield ConsentPage(design.title, design.consent)):
        yield Page(tr("Thank you"), tr("Nothing about you has been stored."), [tr("Close")])
        return
    visit = yield from _identify(catalogue, study)
    if not visit.record.entry(BEFORE):
        answers = (yield QuestionsPage(design.questions_before)) if design.questions_before else {}
        visit.note(BEFORE, Answers(answers))
    if design.instructions and not visit.record.attempts:
        yield Page(tr("What you will do"), design.instructions, [tr("Continue")])
    while design.tutorial and not visit.record.entry(TUTORIAL):
        if (yield plan_tutorial(full_name(study.game))):
            visit.note(TUTORIAL, Passed())
    if design.reaction_trials and not visit.record.entry(REACTION):
        yield Page(
            tr("Your reaction time"),
            tr("Press Space as soon as the disc lights up."),
            [tr("Start")],
        )
        visit.note(REACTION, (yield ReactionTest(design.reaction_trials)))
    yield from _matches(visit, pilot)
    visit.note(
        AFTER,
        Answers((yield QuestionsPage(design.questions_after)) if design.questions_after else {}),
    )
    yield Page(tr("Thank you"), design.debrief, [tr("Finish")])


def _identify(catalogue: Catalogue, study: Study) -> Generator[QWidget, Any, Visit]:
    problem = ""
    while True:
        pseudonym = yield PseudonymPage(problem)
        if (known := Visit.known(catalogue, study, pseudonym)) is None:
            return Visit.enrol(catalogue, study, pseudonym)
        question = tr(
            "Someone has already enrolled as {name}. Was that you?",
            name=known.record.participant.pseudonym,
        )
        if (
            yield Page(
                tr("The same person?"),
                question,
                [tr("Yes, that was me"), tr("No, I am someone else")],
            )
        ):
            problem = tr("Then please choose another pseudonym.")
        elif known.finished:
            problem = tr("You have already finished this study, and each person takes part once.")
        else:
            return known


def _matches(visit: Visit, pilot: bool) -> Steps:
    design, played, forfeits = visit.study.design, False, 0
    while (step := visit.next_step()) is not None:
        fixture = visit.fixtures[step]
        kin = [each for each in visit.fixtures if each.practice == fixture.practice]
        done = 0 if fixture.practice else kin.index(fixture)
        if played and done and design.break_every and done % design.break_every == 0:
            yield BreakPage(design.break_seconds)
        title = (
            tr("Practice {number} of {count}")
            if fixture.practice
            else tr("Match {number} of {count}")
        )
        text = (
            tr("This one does not count.")
            if fixture.practice
            else tr("This one counts. Score as well as you can.")
        )
        yield Page(title.format(number=kin.index(fixture) + 1, count=len(kin)), text, [tr("Start")])
        block = fixture.block
        plan = plan_match(
            full_name(visit.study.game),
            block.opponent,
            block.profile,
            None,
            design.rules,
            True,
            fixture.seat,
        )
        seed, match_id = visit.begin(step)
        played = yield replace(plan, seed=Seed(seed, sealed=True), purpose=STUDY, match_id=match_id)
        if played and visit.next_step() == step:
            raise BadInput(tr("That match could not be stored. Is the disk full?"))
        result = visit.record.results.get(match_id)
        if pilot and result and result.quality:
            yield FlagsPage(flags(result.quality, design.exclude))
        forfeits = 0 if played else forfeits + 1  # a participant has no way to leave a match
        if forfeits == _MOST_FORFEITS:
            raise BadInput(tr("The opponent keeps failing. Its log is in the data folder."))
