"""A visit from consent to debriefing, for any screen. Each `yield` is a step, and gets its answer.

Where a participant is follows from what has been stored, so a visit that is begun again goes on.
"""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from msgspec.structs import replace

from peip.chance import Seed
from peip.referee.seating import rule_numbers
from peip.registry import full_name
from peip.rulebook import Rulebook
from peip_lab.live.plan import Plan, plan_match, plan_tutorial
from peip_lab.live.purposes import STUDY
from peip_lab.studies import records, steps
from peip_lab.studies.answers import read_answer
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.check_rounds import check_comprehension, check_sound
from peip_lab.studies.design import Answer, Question, Study
from peip_lab.studies.flags import browser_flags, flags
from peip_lab.studies.reception import DesktopReception, Reception
from peip_lab.studies.records import Answers, Consented, Station
from peip_lab.studies.roles import NamedAgent
from peip_lab.studies.schedule import ScheduledMatch
from peip_lab.studies.steps import Steps
from peip_lab.studies.visit import Visit

_MOST_FORFEITS = 2  # by any agent, one after the other


class VisitFlow:
    def __init__(
        self,
        catalogue: Catalogue,
        study: Study,
        pilot: bool = False,
        station: Callable[[], Station | None] = lambda: None,
        reception: Reception | None = None,
    ) -> None:
        self._reception = reception or DesktopReception(catalogue, study)
        self._visit: Visit | None = None
        self._catalogue = catalogue
        self._study = study
        self._design = study.design
        self._pilot = pilot
        self._station = station

    @property
    def code(self) -> str | None:
        """To withdraw by, once anything is stored."""
        return self._visit.code if self._visit else None

    def leave_for_good(self) -> Steps[None]:
        """They are owed the debriefing too, and cannot go on once they have read it."""
        assert self._visit
        self._visit.note(records.LEFT_EARLY, records.Passed())
        yield steps.Farewell("finished", self._design.debrief, self._visit.code)

    def run(self) -> Steps[None]:
        design = self._design
        self._visit = self._reception.recognised() or (yield from self._admit())
        if (visit := self._visit) is None:
            return
        if not visit.record.ended:
            yield from self._prepare(visit)
            if trouble := (yield from self._matches(visit)):
                yield trouble
                return
            visit.note(records.AFTER, Answers((yield from _ask(design.questions_after))))
        yield steps.Farewell("finished", design.debrief, visit.code)

    def _admit(self) -> Steps[Visit | None]:
        """Whoever is screened out is never enrolled, so nothing that they said is kept."""
        design = self._design
        ticked = yield steps.AskConsent(design.title, design.consent, design.consent_items)
        if ticked is None or any(i.required and i.id not in ticked for i in design.consent_items):
            yield steps.Farewell("declined")
            return None
        items = {item.id: item.id in ticked for item in design.consent_items}
        now = datetime.now(UTC).isoformat(timespec="seconds")
        consent = Consented(design.consent_hash, items, now)
        if known := (yield from self._reception.identify(consent)):
            return known
        screened = {rule.question for rule in design.screening}
        asked = [q for q in design.questions_before if q.id in screened]
        answers = yield from _ask([replace(question, required=True) for question in asked])
        for rule in design.screening:
            if not rule.admits(answers[rule.question]):
                self._reception.screen_out(rule.question)
                yield steps.Farewell("screened out", design.screened_out)
                return None
        entries: dict[str, records.Entry] = {records.CONSENT: consent}
        if answers:
            entries[records.SCREENING] = Answers(answers)
        return self._reception.enrol(entries)

    def _prepare(self, visit: Visit) -> Steps[None]:
        design, record, first = self._design, visit.record, visit.fixtures[0]
        if not record.entry(records.BEFORE):
            given = (record.entry(records.SCREENING) or Answers({})).by_question
            rest = yield from _ask([q for q in design.questions_before if q.id not in given])
            visit.note(records.BEFORE, Answers(rest))
        rulebook = self._rulebook(first)
        texts = design.instructions, first.between.instructions if first.between else ""
        if any(texts) and visit.next_step() is not None:  # at every sitting, days apart as may be
            yield steps.ShowInstructions("\n\n".join(filter(None, texts)))
        if design.rulebook and rulebook and not record.attempts:
            yield steps.ShowRules(rulebook)
        while design.tutorial and not visit.record.entry(records.TUTORIAL):
            if (yield plan_tutorial(self._game_name())):
                visit.note(records.TUTORIAL, records.Passed(records.TUTORIAL_VERSION))
        if design.comprehension_check and rulebook:
            yield from check_comprehension(visit, rulebook)
        if design.sound_check and not record.attempts:
            yield from check_sound(visit)
        if design.reaction_trials and not record.entry(records.REACTION):
            visit.note(records.REACTION, (yield steps.MeasureReaction(design.reaction_trials)))

    def _matches(self, visit: Visit) -> Steps[steps.CallResearcher | None]:
        last: ScheduledMatch | None = None  # since this sitting began
        forfeits = 0
        yield from self._ask_about_matches(visit)
        while (step := visit.next_step()) is not None:
            yield from self._lead_up_to(visit, step, last)
            last = fixture = visit.fixtures[step]
            plan = self._plan(fixture)
            seed, match_id = visit.begin(step, self._station())
            seeded = replace(plan, seed=Seed(seed, sealed=True), purpose=STUDY, match_id=match_id)
            played = yield replace(seeded, scripted=visit.scripted)
            if played and visit.next_step() == step:
                return steps.CallResearcher("match not stored")
            result = visit.record.results.get(match_id)
            if self._pilot and result and result.quality:
                measured = flags(result.quality, self._design.exclude)
                yield steps.ShowFlags(measured + browser_flags(result.quality, self._study))
            forfeits = 0 if played else forfeits + 1  # whoever stops is not asked again
            if forfeits == _MOST_FORFEITS:
                return steps.CallResearcher("an agent fails")
            yield from self._ask_about_matches(visit)
        return None

    def _plan(self, fixture: ScheduledMatch) -> Plan:
        block = fixture.block
        partner = block.seated(self._study.game).get("partner", NamedAgent())
        return plan_match(
            self._game_name(),
            block.opponent,
            block.profile,
            rules=fixture.rules,
            lane_sealed=True,
            seat=fixture.seat,
            partner=partner.name,
            partner_profile=partner.profile,
        )

    def _lead_up_to(self, visit: Visit, step: int, last: ScheduledMatch | None) -> Steps[None]:
        design, fixture = self._design, visit.fixtures[step]
        kin = [each for each in visit.fixtures if each.practice == fixture.practice]
        place = kin.index(fixture)
        if last != fixture:  # a match that is tried again needs no second introduction
            due = place and design.break_every and place % design.break_every == 0
            if last and due and not fixture.practice:
                yield steps.TakeBreak(design.break_seconds)
            begun = visit.record.attempts  # perhaps at an earlier sitting
            before = visit.fixtures[begun[-1].step if begun else 0]
            old, new = (
                each.within.instructions if each.within else "" for each in (before, fixture)
            )
            if old != new or (new and not last):
                yield steps.ShowInstructions(new, replacing=bool(old) and old != new)
            if changes := self._changed_rules(before, fixture):
                yield changes
        again = any(attempt.step == step for attempt in visit.record.attempts)
        yield steps.AnnounceMatch(
            fixture.practice, place + 1, len(kin), not design.varies_instructions, again
        )

    def _ask_about_matches(self, visit: Visit) -> Steps[None]:
        """Each scored match that has been played and not yet asked about."""
        record, questions = visit.record, self._design.questions_after_match
        for step, fixture in enumerate(visit.fixtures if questions else ()):
            name = records.after_match(step)
            if not fixture.practice and record.finished(step) and not record.entry(name):
                visit.note(name, Answers((yield from _ask(questions, about_match=True))))

    def _game_name(self) -> str:
        """Asked for before each match, so that code that was edited meanwhile is not played."""
        return full_name(self._catalogue.game_to_play(self._study))

    def _rulebook(self, fixture: ScheduledMatch) -> Rulebook | None:
        game = self._study.game
        return game.rulebook(rule_numbers(game, fixture.rules))

    def _changed_rules(self, before: ScheduledMatch, now: ScheduledMatch) -> steps.ShowRules | None:
        """An agent is handed each match's rules, so a person is told when they change."""
        if not self._design.rulebook or before.rules == now.rules:
            return None
        old, new = self._rulebook(before), self._rulebook(now)
        if not (old and new):
            return None
        told, sections = old.filled_in().sections, new.filled_in().sections
        changed = [
            raw for raw, each in zip(new.sections, sections, strict=True) if each not in told
        ]
        titles = {each.title for each in new.sections}
        dropped = [each.title for each in old.sections if each.title not in titles]
        if not (changed or dropped):
            return None
        return steps.ShowRules(replace(new, sections=changed), True, dropped)


def _ask(questions: Sequence[Question], about_match: bool = False) -> Steps[dict[str, Answer]]:
    if not questions:
        return {}
    given = yield steps.AskQuestions(questions, about_match)
    return {each.id: read_answer(each, given.get(each.id, "")) for each in questions}
